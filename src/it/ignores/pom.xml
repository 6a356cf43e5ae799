<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>its</groupId>
  <artifactId>ignores</artifactId>
  <version>1.0</version>
  <packaging>pom</packaging>
  <description>
    Ignores that are made on an earlier commit, the profile "before", and then meet today's code: one line has moved,
    one has changed around its mutant, and one has lost its mutant.
  </description>

  <modules>
    <module>shop</module>
    <module>tax</module>
  </modules>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <sources>main</sources>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>5.14.5</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.14.1</version>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.6.1</version>
      </plugin>
      <plugin>
        <groupId>dev.mutastic</groupId>
        <artifactId>mutastic-maven-plugin</artifactId>
        <version>@project.version@</version>
        <configuration>
          <operators>mutastic/boundary</operators>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>before</id>
      <properties>
        <sources>before</sources>
        <mutastic.id>m90667c5f,m29d8b74e,m3ffa8749</mutastic.id>
      </properties>
    </profile>
  </profiles>
</project>

<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>its</groupId>
  <artifactId>site</artifactId>
  <version>1.0</version>
  <packaging>pom</packaging>
  <description>
    The page in mvn site, for a reactor's top project and for its module, and the same goal typed.
  </description>

  <modules>
    <module>shop</module>
  </modules>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <site.version>3.22.0</site.version>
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
        <artifactId>maven-site-plugin</artifactId>
        <version>${site.version}</version>
      </plugin>
      <plugin>
        <groupId>dev.mutastic</groupId>
        <artifactId>mutastic-maven-plugin</artifactId>
        <version>@project.version@</version>
        <configuration>
          <operators>mutastic/boundary, mutastic/negate-condition</operators>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <reporting>
    <excludeDefaults>true</excludeDefaults>
    <plugins>
      <plugin>
        <groupId>dev.mutastic</groupId>
        <artifactId>mutastic-maven-plugin</artifactId>
      </plugin>
    </plugins>
  </reporting>
</project>

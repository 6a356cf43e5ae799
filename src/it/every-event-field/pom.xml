<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>its</groupId>
  <artifactId>every-event-field</artifactId>
  <version>1.0</version>
  <packaging>pom</packaging>
  <description>Code, tests and builds that between them make Mutastic write every field of the event schema.</description>
  <modules>
    <module>shop</module>
    <module>shaky</module>
  </modules>

  <properties>
    <mutastic.coveredThreshold>1</mutastic.coveredThreshold>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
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
          <format>jsonl</format>
          <workers>1</workers>
          <killMatrix>true</killMatrix>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>

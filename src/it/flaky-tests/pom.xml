<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>its</groupId>
  <artifactId>flaky-tests</artifactId>
  <version>1.0</version>
  <description>
    Tests that are flaky on cue, from counters. Each invocation has its own counters. A folder with
    nine digits in its name is taken to be unique to a run, so the tests that use it stay on warm workers.
  </description>

  <properties>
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
          <operators>mutastic/boundary</operators>
          <format>jsonl</format>
          <workers>1</workers>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>

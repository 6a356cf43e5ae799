<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>its</groupId>
  <artifactId>surefire-versions</artifactId>
  <version>1.0</version>
  <description>
    A reactor that was never installed, whose pom does not mention the plugin. Each module has another
    Surefire, and only the tests that it would run may reach a mutant.
  </description>
  <packaging>pom</packaging>

  <modules>
    <module>categories</module>
    <module>two-executions</module>
    <module>testng-suite</module>
    <module>named-module</module>
  </modules>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.14.1</version>
      </plugin>
    </plugins>
  </build>
</project>

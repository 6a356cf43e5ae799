<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>its</groupId>
  <artifactId>surefire-choices</artifactId>
  <version>1.0</version>
  <packaging>pom</packaging>
  <description>
    Each module is a framework under one version of Surefire, and each execution a row of settings.
    Surefire and Mutastic must run the same tests in the same order.
  </description>
  <modules>
    <module>junit4-2.12.4</module>
    <module>junit4-2.22.2</module>
    <module>junit4-3.5.6</module>
    <module>junit4-3.6.1</module>
    <module>jupiter-2.22.2</module>
    <module>jupiter-3.5.6</module>
    <module>jupiter-3.6.1</module>
    <module>runner-3.5.6</module>
    <module>testng-2.22.2</module>
    <module>testng-3.5.6</module>
    <module>testng-3.6.1</module>
  </modules>
  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <mutastic.includes>shop.Unused</mutastic.includes>
    <mutastic.reports>none</mutastic.reports>
  </properties>
  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.14.1</version>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.6.1</version>
        <configuration>
          <argLine>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC</argLine>
          <reportsDirectory>target/rows/${mojo.executionId}</reportsDirectory>
          <systemPropertyVariables>
            <row>target/rows/${mojo.executionId}</row>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>

<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>cases</groupId>
  <artifactId>lasting-state</artifactId>
  <version>1.0</version>
  <packaging>pom</packaging>
  <description>
    In each module something outlasts the test that made it.
    The modules share only a start of Maven.
  </description>

  <modules>
    <module>lambda-in-static-field</module>
    <module>memoised-static-cache</module>
    <module>poisoned-static-state</module>
    <module>state-between-tests</module>
    <module>state-in-libraries</module>
    <module>static-final-from-helper</module>
    <module>system-property-and-locale-left-behind</module>
    <module>tests-share-one-file</module>
  </modules>
</project>

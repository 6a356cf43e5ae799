<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>cases</groupId>
  <artifactId>libraries-and-language</artifactId>
  <version>1.0</version>
  <packaging>pom</packaging>
  <description>
    Each module depends on a library, a setting of the build or a feature of the language.
    The modules share only a start of Maven.
  </description>

  <modules>
    <module>late-argline-with-jacoco</module>
    <module>lombok-generated-members</module>
    <module>mockito-inline-and-static</module>
    <module>mockito-strict-stubs</module>
    <module>named-module-with-service</module>
    <module>own-old-jackson-and-asm</module>
    <module>record-with-compact-constructor</module>
    <module>spring-shared-context</module>
    <module>surefire-settings</module>
    <module>switches-resources-and-finally</module>
  </modules>
</project>

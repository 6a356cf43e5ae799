<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>cases</groupId>
  <artifactId>mutants-that-do-not-end</artifactId>
  <version>1.0</version>
  <packaging>pom</packaging>
  <description>
    In each module a mutant hangs, leaves a thread running or ends its JVM.
    The modules share only a start of Maven.
  </description>

  <modules>
    <module>endless-loop</module>
    <module>endless-recursion-and-allocation</module>
    <module>executor-left-running</module>
    <module>latch-never-released</module>
    <module>mutant-calls-system-exit</module>
  </modules>
</project>

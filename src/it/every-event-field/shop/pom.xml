<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>its</groupId>
    <artifactId>every-event-field</artifactId>
    <version>1.0</version>
  </parent>
  <artifactId>shop</artifactId>
  <properties>
    <mutastic.operators>default,extreme</mutastic.operators>
    <mutastic.suggestBudget>60000</mutastic.suggestBudget>
    <mutastic.threshold>1</mutastic.threshold>
  </properties>
  <profiles>
    <profile>
      <id>first</id>
      <properties>
        <mutastic.arid>audit</mutastic.arid>
        <mutastic.differential>true</mutastic.differential>
        <mutastic.excludeTests>*LaterTest</mutastic.excludeTests>
        <mutastic.experimental>ghosts</mutastic.experimental>
        <mutastic.observe>true</mutastic.observe>
        <mutastic.suggest>true</mutastic.suggest>
      </properties>
    </profile>
  </profiles>
</project>

<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>its</groupId>
    <artifactId>build-cache</artifactId>
    <version>1.0</version>
  </parent>
  <artifactId>shop</artifactId>
</project>

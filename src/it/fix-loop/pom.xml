<?xml version="1.0" encoding="UTF-8"?>
<!-- Only lets Invoker find the folder: prebuild.bsh puts samples/pricing in its place. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>cases</groupId>
  <artifactId>fix-loop</artifactId>
  <version>1</version>
</project>

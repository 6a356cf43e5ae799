<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>its</groupId>
    <artifactId>surefire-versions</artifactId>
    <version>1.0</version>
  </parent>
  <artifactId>categories</artifactId>
  <description>An old Surefire and an old JUnit, with a subtype of an excluded category.</description>

  <dependencies>
    <dependency>
      <groupId>junit</groupId>
      <artifactId>junit</artifactId>
      <version>4.11</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>2.22.2</version>
        <configuration>
          <excludedGroups>shop.TillTest$Slow</excludedGroups>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>

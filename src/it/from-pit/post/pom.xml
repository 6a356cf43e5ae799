<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>its</groupId>
    <artifactId>from-pit</artifactId>
    <version>1.0</version>
  </parent>
  <artifactId>post</artifactId>

  <profiles>
    <profile>
      <id>lenient</id>
      <activation>
        <property>
          <name>lenient</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <groupId>org.pitest</groupId>
            <artifactId>pitest-maven</artifactId>
            <configuration>
              <mutationThreshold>30</mutationThreshold>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>

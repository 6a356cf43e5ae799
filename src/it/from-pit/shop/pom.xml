<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>its</groupId>
    <artifactId>from-pit</artifactId>
    <version>1.0</version>
  </parent>
  <artifactId>shop</artifactId>

  <build>
    <plugins>
      <plugin>
        <groupId>org.pitest</groupId>
        <artifactId>pitest-maven</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>mutationCoverage</goal>
            </goals>
            <configuration>
              <excludedClasses>shop.Coupon</excludedClasses>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>

<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.springframework.boot</groupId><artifactId>spring-boot-starter-parent</artifactId><version>3.5.7</version>
    <relativePath/>
  </parent>
  <groupId>subjects</groupId>
  <artifactId>spring-library-subject</artifactId>
  <version>1.0</version>
  <description>A lending library on Spring Boot, with JPA and Spring MVC. Most tests share one context, which takes seconds to start.</description>

  <properties>
    <java.version>17</java.version>
    <mutastic.includes>com.example.library.*</mutastic.includes>
  </properties>

  <dependencies>
    <dependency><groupId>org.springframework.boot</groupId><artifactId>spring-boot-starter-web</artifactId></dependency>
    <dependency><groupId>org.springframework.boot</groupId><artifactId>spring-boot-starter-data-jpa</artifactId></dependency>
    <dependency><groupId>com.h2database</groupId><artifactId>h2</artifactId><scope>runtime</scope></dependency>
    <dependency><groupId>org.springframework.boot</groupId><artifactId>spring-boot-starter-test</artifactId><scope>test</scope></dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <groupId>org.pitest</groupId><artifactId>pitest-maven</artifactId><version>1.30.2</version>
          <dependencies>
            <dependency><groupId>org.pitest</groupId><artifactId>pitest-junit5-plugin</artifactId><version>1.2.3</version></dependency>
          </dependencies>
          <configuration>
            <targetClasses><param>com.example.library.*</param></targetClasses>
            <targetTests><param>com.example.library.*</param></targetTests>
            <threads>2</threads>
            <!-- Each new JVM starts the context within a test. With the usual 4 s, PIT would call that a timeout. -->
            <timeoutConstant>30000</timeoutConstant>
            <outputFormats><param>XML</param></outputFormats>
            <timestampedReports>false</timestampedReports>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>
</project>

<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>its</groupId>
  <artifactId>from-pit</artifactId>
  <version>1.0</version>
  <packaging>pom</packaging>
  <description>
    A reactor that is set up for PIT alone: in the parent's pluginManagement, in a module's execution and in a
    profile that a property activates.
  </description>

  <modules>
    <module>shop</module>
    <module>post</module>
  </modules>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>5.14.5</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.14.1</version>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.6.1</version>
      </plugin>
    </plugins>
    <pluginManagement>
      <plugins>
        <plugin>
          <groupId>org.pitest</groupId>
          <artifactId>pitest-maven</artifactId>
          <version>1.30.2</version>
          <dependencies>
            <dependency>
              <groupId>org.pitest</groupId>
              <artifactId>pitest-junit5-plugin</artifactId>
              <version>1.2.3</version>
            </dependency>
          </dependencies>
          <configuration>
            <targetClasses>
              <param>shop.**.C*</param>
              <param>~post\.Ship.*</param>
              <param>long.gone.*</param>
            </targetClasses>
            <targetTests>
              <param>*Test</param>
            </targetTests>
            <excludedTestClasses>
              <param>*BrokenTest</param>
            </excludedTestClasses>
            <excludedMethods>
              <param>is?ld</param>
            </excludedMethods>
            <avoidCallsTo>
              <avoidCallsTo>shop.Aud</avoidCallsTo>
            </avoidCallsTo>
            <jvmArgs>
              <jvmArg>-Dshop.name="corner shop"</jvmArg>
            </jvmArgs>
            <argLine>-Dshop.limit=10 -Xss1m</argLine>
            <threads>1</threads>
            <mutationThreshold>70</mutationThreshold>
            <coverageThreshold>10</coverageThreshold>
            <timeoutConstant>5000</timeoutConstant>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>
</project>

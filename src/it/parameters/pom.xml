<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>its</groupId>
  <artifactId>parameters</artifactId>
  <version>1.0</version>
  <description>
    The class, test and JVM parameters, as nested elements and as comma-separated text. Each one changes
    a verdict or makes a line quiet, and the tests fail without the JVM arguments.
  </description>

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
      <plugin>
        <groupId>dev.mutastic</groupId>
        <artifactId>mutastic-maven-plugin</artifactId>
        <version>@project.version@</version>
        <configuration>
          <includes>
            <include>shop.*</include>
          </includes>
          <excludes>*.Generated, *.Unused</excludes>
          <excludeMethods>describe</excludeMethods>
          <excludeCalls>shop.Till.log</excludeCalls>
          <includeTests>*.Overridden</includeTests>
          <excludeTests>
            <excludeTest>*SlowTest</excludeTest>
          </excludeTests>
          <jvmArgs>-Dshop.days=mon,tue,-Dshop.name="Corner Shop"</jvmArgs>
          <workers>1</workers>
          <timeoutFactor>1.5</timeoutFactor>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>

<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.arpent</groupId>
    <artifactId>arpent</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>arpent-compatibility</artifactId>
  <description>Tests that hold the libraries to the last release, and to its model files. Not published.</description>

  <properties>
    <!-- The commit of the last release, whose exported classes must keep working. -->
    <released.commit>96d88ca47ba06ed5967a854dfa9049847c2e6f7c</released.commit>
    <maven.install.skip>true</maven.install.skip>
    <maven.javadoc.skip>true</maven.javadoc.skip>
    <maven.source.skip>true</maven.source.skip>
  </properties>

  <!-- The released sources are compiled against these, so a library that they need stays here until the next release. -->
  <dependencies>
    <dependency>
      <groupId>org.arpent</groupId>
      <artifactId>arpent-spark</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.arpent</groupId>
      <artifactId>arpent-langchain4j</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-sql_2.13</artifactId>
      <version>${spark.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.github.siom79.japicmp</groupId>
      <artifactId>japicmp</artifactId>
      <version>0.27.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <argLine>-Xmx1g -XX:TieredStopAtLevel=1</argLine>
          <systemPropertyVariables>
            <released.commit>${released.commit}</released.commit>
            <arpent.version>${project.version}</arpent.version>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>

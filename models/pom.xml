<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.arpent</groupId>
    <artifactId>arpent</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>arpent-models</artifactId>
  <description>The bundled models and their cards.</description>

  <properties>
    <maven.source.skip>true</maven.source.skip>
  </properties>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <!-- The data's licences ask that their credits and terms go with every copy of the models. -->
      <resource>
        <directory>${project.basedir}/..</directory>
        <targetPath>arpent-models</targetPath>
        <includes>
          <include>NOTICE</include>
        </includes>
      </resource>
      <resource>
        <directory>cards</directory>
        <targetPath>arpent-models</targetPath>
        <includes>
          <include>WordNet-LICENSE.txt</include>
        </includes>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifestEntries>
              <Automatic-Module-Name>org.arpent.models</Automatic-Module-Name>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>

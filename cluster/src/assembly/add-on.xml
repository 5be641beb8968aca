<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>add-on</id>
  <formats>
    <format>tar.gz</format>
  </formats>
  <!-- It is unpacked over the package. -->
  <baseDirectory>pct-${project.version}</baseDirectory>
  <fileSets>
    <fileSet>
      <directory>target/lib</directory>
      <outputDirectory>lib/cluster</outputDirectory>
    </fileSet>
  </fileSets>
</assembly>

<?xml version="1.0" encoding="UTF-8"?>
<!-- The project has no domain, homepage or licence yet; see docs/releasing.md. -->
<component type="desktop-application">
  <id>invalid.arenascope.Arenascope</id>
  <name>Arenascope</name>
  <summary>Inspect, measure and run neural networks</summary>
  <description>
    <p>
      Open an ONNX, TFLite or MXNet model to see its graph, its memory arena and its latency at each batch
      size, and try it on a webcam or a folder of images.
    </p>
    <p>The program arenascope-cli does the same work on a server with no display.</p>
  </description>
  <launchable type="desktop-id">arenascope.desktop</launchable>
  <icon type="stock">arenascope</icon>
  <categories>
    <category>Development</category>
    <category>Profiling</category>
  </categories>
  <provides>
    <binary>arenascope</binary>
    <binary>arenascope-cli</binary>
    <mediatype>application/x-onnx</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>

<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-onnx">
    <comment>ONNX model</comment>
    <comment xml:lang="de">ONNX-Modell</comment>
    <comment xml:lang="zh_CN">ONNX 模型</comment>
    <acronym>ONNX</acronym>
    <expanded-acronym>Open Neural Network Exchange</expanded-acronym>
    <glob pattern="*.onnx"/>
  </mime-type>
  <mime-type type="application/x-tflite">
    <comment>TFLite model</comment>
    <comment xml:lang="de">TFLite-Modell</comment>
    <comment xml:lang="zh_CN">TFLite 模型</comment>
    <magic>
      <match type="string" offset="4" value="TFL3"/>
    </magic>
    <glob pattern="*.tflite"/>
  </mime-type>
  <mime-type type="application/x-arenascope-project">
    <comment>Arenascope project</comment>
    <comment xml:lang="de">Arenascope-Projekt</comment>
    <comment xml:lang="zh_CN">Arenascope 项目</comment>
    <glob pattern="*.arenascope"/>
  </mime-type>
</mime-info>

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>BoxText</name>
    <message>
        <source>input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing makes this output</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s)</source>
        <translation>
            <numerusform>%Ln node</numerusform>
            <numerusform>%Ln nodes</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln fault(s) inside</source>
        <translation>
            <numerusform>%Ln fault inside</numerusform>
            <numerusform>%Ln faults inside</numerusform>
        </translation>
    </message>
    <message>
        <source>MAC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>scalar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy to the card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy to the host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 outputs</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CapacityPlot</name>
    <message>
        <source>budget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>you need</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Streams</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrivals a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not measured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the queueing model&apos;s estimate</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Colouring</name>
    <message>
        <source>Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pooling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normalisation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour: operator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour: time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour: memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour: MACs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour: back end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>written at batch 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at batch 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Run to time the model&apos;s nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the compiled model&apos;s own nodes have back ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>part %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>median of %Ln run(s) at batch %1, ±%2</source>
        <translation>
            <numerusform>median of %Ln run at batch %1, ±%2</numerusform>
            <numerusform>median of %Ln runs at batch %1, ±%2</numerusform>
        </translation>
    </message>
    <message>
        <source>Colour: precision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the compiled model&apos;s own nodes have a precision.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour: int8 error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the model faster on the Optimise page to measure its layers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>float</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>error in the outputs, with the layer alone in int8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more time in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nodes that have changed or gone</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>&apos;{}&apos; has more than {} axes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; is given twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a list of names with commas between them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a number of seconds, such as 0.5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a shape, such as 1x3x224x224</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a theme: use system, light or dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a whole number from 1 up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not an amount of memory, such as 512MiB or 2GB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; names no dimension; write it as in sequence=128</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; sets an input that already has a shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--screenshot needs a file&apos;s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--{} needs a MODEL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a .npy file cannot hold {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a kernel&apos;s size, stride and dilation must be positive, not {}, {} and {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a table of buffers may have at most {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>buffer {} ends at step {}, before it starts at step {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>buffer {} ends before it starts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>buffer {} reaches past the end of the arena</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>buffers {} and {} overlap at step {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot open the file: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot read the file: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot write the file: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>could not allocate {} of memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no row names the columns id, lower, upper and size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no tensor can have the shape {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row {}: a quote is never closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row {}: size is {}, and cannot be negative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row {}: the header has no column &apos;{}&apos;; it needs id, lower, upper and size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row {}: the header has the column &apos;{}&apos; more than once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row {}: there are {} cells for {} columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row {}: upper is {}, and must be above lower, which is {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row {}: {} is &apos;{}&apos;; write it as a whole number in plain digits, below 2^63</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row {}: {} is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tensors of {} are not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the .npy header is damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the array has more than {} axes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the array holds Python objects; save an array of numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the array holds records; save each field as an array of its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the array&apos;s type is &apos;{}&apos;; convert it to booleans, integers or floats of at most 64 bits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the buffers&apos; sizes add up to more than 64 bits can hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file has changed since it was opened; open it again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file has version {} of the .npy format, and 1 to 3 can be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is cut off in its header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is cut off: it has {} bytes, and {} are needed from byte {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is cut off: {} {} needs {} bytes, and it has {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the plan has {} offsets for {} buffers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the window opens one model at a time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a pipe or a device, not a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a zip archive, such as an .npz file; save the one array with numpy.save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a .npy file; write one with numpy.save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a text file; save it as CSV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} input and {} output channels cannot be split into {} groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is more than the limit of {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} of memory is needed, and only {} is available</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a batch size; give whole numbers from 1 up, as in 1,2,4 or 1-8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gemm of integers is only supported with alpha and beta of 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MaxPool must give its values as well as its indices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PRelu from before opset 7 is not supported; upgrade the model with ONNX&apos;s version converter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resize needs either scales or sizes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split must name all of its outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Squeeze names no axes, so an extent of {} must be at least {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a Constant needs one value and one output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a batch of {} cannot be measured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a bound has {} elements, but must have {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a camera is named by its number, as in camera:0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a dimension is {}, but was planned for {} to {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a graph of {} nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list may have at most {} batch sizes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a replay may have at most {} runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a scalar cannot be multiplied as a matrix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a sequence cannot be played {} times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a slice&apos;s starts, ends, axes and steps differ in length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a slice&apos;s step cannot be 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a tensor of shape {} lists {} elements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a view of its input, so it has nothing to do</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an ONNX file can hold at most 2 GiB, and this one has {}; export it with external data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an extent of {} cannot be broadcast to {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an extent of {} is squeezed, but is not {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an input of {} elements cannot be resized to {} or more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another program is using the camera at {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>attribute {} has the wrong type: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>attribute {} is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>attribute {} is not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>attribute {} names the unknown type {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>axis {} does not exist in a tensor with {} axes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>axis {} is named twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>axis {} of input {} is {}, but must be {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot list the folder: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot load the image and video decoders: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot open the camera at {}: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot start the threads: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>computed while loading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dimension {} cannot be {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dropout is in training mode; export the model for inference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dropped, since no output needs it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>extents of {} and {} cannot be joined side by side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fused into {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>index {} is outside an axis of {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>input {} decides a shape, and differs from what was compiled for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>input {} has shape {}, which is not that of images ({}, where C is 1 or 3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>input {} has the shape {}, which {} does not fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>input {} has the wrong element type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>input {} has {} axes, but must have {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>input {} has {} axes; the limit is {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>input {} is not a tensor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>input {} of {} is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>input {} takes {}, but {} was given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>input {} was not given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it depends on its own output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it only works out a shape, which the plan knows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it swaps rows and columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its elements are float32 and lie in rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its output {} already exists</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its weights are constant, so they are packed once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kernel_shape is {}, but the weights&apos; is {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kernel_shape is {}, which does not fit an input of shape {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {} is not UTF-8 text; save the file as UTF-8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no camera is connected at {}; plug one in, or choose a folder of images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no permission to use the camera at {}; join the group &quot;video&quot; and log in again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no tuned kernel takes this node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing makes its input {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing makes the output {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>opset 10&apos;s Resize cannot enlarge one axis and shrink another here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>output {} has no batch dimension, so the batch cannot be 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>output {} has the wrong element type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>output {} needs {} bytes, but has room for {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>output {} of {} is not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row {}: this is the total of the rows above; remove it, or rename it if it is a buffer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>subgraphs are nested more than {} deep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tensor {} cannot have the shape {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tensor {} has {} axes; the limit is {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tensor {} is external, but names no file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tensor {} is {} {}, but holds another amount of data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>that dimension was not left open when the model was compiled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the aspect ratio of {} cannot be kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the batch is {}, but the model takes {} at a time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the batch runs in groups, and their outputs differ in shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the bias has {} elements, but there are {} filters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the camera gives no frames; another program may be using it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the camera stopped giving frames; was it unplugged?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the condition holds {}, but must hold bool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the device cannot capture video, or another program is using it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file does not hold an image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file has no labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is cut off or damaged; download or export it again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is neither an image nor a video that can be decoded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file names no operator set, so it is cut off or older than ONNX 1.0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the graph has more than {} nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the image file is larger than the limit of {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the image is cut off or damaged, and cannot be decoded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the image is larger than the limit of {} megapixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the input has {} channels, but the weights expect {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the input is {} wide with its padding, but the window needs {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the inputs mix {} and {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the largest batch cannot be {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the left matrix has {} columns, but the right one has {} rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the list of batch sizes is empty; give one such as 1,2,4 or 1-8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model cannot run, for {} reasons:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model has no batch dimension, so the batch cannot be {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model has no inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model has no outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model has several inputs, so name one of them: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model has {} inputs and {} outputs, not {} and {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model has {} inputs, and only a model with one can run on images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model is untrained, so its predictions mean nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model&apos;s scores for this image are not finite numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the number of threads must be from 1 to {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the operator {} has no kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the operator {} is not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the output would have an extent of {}, which is below {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the output would have {} axes; the limit is {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the output&apos;s shape depends on the elements of {}, which are only known during a run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the output&apos;s shape {} is too large to work out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the parts add up to {}, but the axis has {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the plain path runs each node as it stands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the recipe has an unknown key, &quot;{}&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the recipe is for a classifier, but the model&apos;s first output is not one score for each class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the recipe is not a JSON object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the recipe&apos;s &quot;version&quot; must be {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the recipe&apos;s &quot;{}&quot; must be a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the recipe&apos;s &quot;{}&quot; must be one of {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the recipe&apos;s &quot;{}&quot; must list one number, or three</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the region has {} numbers, but must have {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the shape {} cannot be broadcast to {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the shape {} cannot be reshaped to {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the shape {} is only known during a run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the shapes {} and {} cannot be broadcast together</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the shapes {} and {} cannot be joined along axis {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the video has no frame that can be decoded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the weights file {} is cut off; download it again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the weights file {} is missing; put it beside the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the weights file {} is outside the model&apos;s folder, so it is not read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the weights&apos; shape {} must not change between runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the {} image is cut off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the {} of tensor {} is not a number: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are {} labels, but the model has {} classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are {} scales or sizes for {} axes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no back end {}; the usable ones are {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no batch size to measure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no dimension {}; the inputs&apos; shapes are fixed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no dimension {}; the open ones are {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no image in this folder or its subfolders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no input {}; the inputs are {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no recipe named &quot;{}&quot;; the recipes are {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no such file or folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no such sample; the samples are {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is not enough memory to decode the image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is room for the times of {} steps, not of {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a GGUF model; export the original model to ONNX</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a Git LFS pointer, not the model itself; run `git lfs pull`, or download the file that it points to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a NumPy array, not a model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a PyTorch file; export the model with torch.onnx.export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a safetensors file, which has weights but no graph; export the model to ONNX</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is an HDF5 file, as Keras writes; convert it to ONNX with tf2onnx</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is an HTML or XML page, not a model; download the raw file rather than the page that shows it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is an archive; unpack it and open the model inside</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is an image, not a model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is in ONNX Runtime&apos;s own format; open the .onnx file it came from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not an ONNX model, or it is damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>weights of shape {} do not fit an input of shape {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} = &quot;{}&quot; is not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} elements cannot be reshaped to {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} filters cannot be split into {} groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} gives {} outputs here, not {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} has no example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} has the shape {}, but must have {} axes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} has the shape {}, but must have {} to {} axes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} holds {}, but must hold integers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} images are not supported; convert it to JPEG or PNG</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is no order of the axes of shape {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is no scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is {}, but its numbers must be from {} to {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is {}, but must have {} numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} of {} is not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} parts cannot fill {} outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} takes at most {} inputs, not {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a strategy: use arena, rebind, buckets or padded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a whole number from 0 up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--epoch and --params both choose the weights; give only one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DFT needs a scalar, not the shape {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>K has {} elements, but must have one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ONNX Runtime was not found; set ARENASCOPE_ONNXRUNTIME to its library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ONNX Runtime {} runs it with its {} provider</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ONNX Runtime: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ONNX has no operator for {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scan from opset 8 is not supported; upgrade the model with ONNX&apos;s version converter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scan&apos;s axes or directions do not match its {} scanned tensors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a body is not computed while loading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a box has {} numbers, but must have {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a cache that past and present share is not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a carried value of Loop is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a column has {} elements, but whole blocks have {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a determinant needs a square, not {} rows of {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a limit must have {} element, not {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a loop&apos;s value has grown to {}, past its cap of {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a mask of shape {} is not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a pad of {} is below {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a part has {} elements, which is below {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a plan for batches up to {} cannot become one for {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a quantised softmax over several axes is not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a range from {} to {} in steps of {} has no end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a range needs scalars, not the shape {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a range&apos;s step is {}, but must be at least {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a scatter&apos;s mean of {} is not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a sequence&apos;s length is {}, but must be from 0 to {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a sparse array has an index outside its shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a sparse array has fewer values than indices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a sparse array has no axes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a symbol file may have at most {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a turn of the loop changes {} into {}; only the extents may change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a window&apos;s size cannot be {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an ONNX file can hold at most 2 GiB, and this one would have {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an array claims {} axes; the limit is {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an array has the unknown storage type {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an extent cannot be split into {} and {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an extent has grown to {}, past its cap of {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an extent of {} cannot be split into {} equal parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an input has an extent of {}, not {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an input or a head is not of the form [node, output]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>arena</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>attribute {} is of a kind that cannot be written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>attribute {} is {}, but must have {} numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>attribute {} is {}, which is not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>axes with the same label have extents of {} and {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>axis {} has no elements to pad with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blocks of {} do not fit an image of {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot load ONNX Runtime: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clip is {}, but must be above 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cubic sampling is supported on up to three axes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dividing in {} is not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>engine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>falling back from {} to {} for {} and {} more nodes: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>falling back from {} to {} for {}: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>graph_optimization cannot be &apos;{}&apos;; choose from {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>indices of shape {} do not fit data of shape {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>input {} has the batch on several axes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>inputs and outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its inputs are written straight into its output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>matrices of shape {} do not fit a grid with {} axes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>node {} is a variable, and has no output {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>node {} is used before it is defined</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>node {} lacks its op, its name or its inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nsize is {}, but must be odd</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>num_scan_inputs is {}, which does not fit the node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one branch gives {} and the other {}; they must have the same element type and number of axes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one model has {} inputs, and the other {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one model has {} outputs, and the other {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only what _contrib_quantize_v2 quantised can be dequantised</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>out of memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>output_padding is {}, which does not fit {} axes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>output_shape is {}, which does not fit {} axes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>output_size is {}, but must be one or two sizes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p is {}, but must be 1 or 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>packed queries, keys and values are not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>packed weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>past keys need past values, and rule out nonpad_kv_seqlen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pooled_shape is {}, but must have two numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>projection_size is not supported with use_sequence_length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>qk_matmul_output_mode cannot be {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>quantised operands of {} are not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>quantising to {} is not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>region {} is in image {}, but there are {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>region {} needs over {} samples across a bin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>size is {}, but must be at least 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>static_shape fixes every size, so {} cannot change between runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>statistics cannot be kept as {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>subgraphs and functions are nested more than {} deep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>subgraphs and functions expand to more than {} nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>target_shape needs an input of a fixed size, not {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the .params file is from Gluon&apos;s save_parameters, whose names match no symbol; load it into its network in MXNet, and write a pair with export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the .params file lacks {} of the graph&apos;s {} weights: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the CPU provider has no options, so provider.{} cannot be set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the JSON has a number that is too large</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the JSON is damaged at line {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the JSON is nested more than {} deep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the activation {} is not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the arena, inputs and outputs need {} at batch {}, and the limit is {}; a batch of about {} would fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the arena, inputs and outputs need {} at batch {}, and the limit is {}; no batch would fit at these sizes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the array {} is cut off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the axis has {} elements, but K is {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the axis has {} elements, but needs at least {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the axis must be one number, not {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the batch cannot be opened ({})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the batch cannot be {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the batch is {}, but at most {} was planned for, and it cannot run in groups, since its rows may depend on each other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the batch is {}, but the inputs and outputs have room for {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the bits of {} cannot be read as {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the block size cannot be {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the body gives {} outputs, too few for {} carried values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the body gives {} results, and the node has {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the body&apos;s condition is {}, but must be one bool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the branches give {} and {} outputs, and the node has {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the condition chose a branch that does not fit these sizes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the condition has {} elements, but must have {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the count has {} elements, but must have {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the data has a batch of {}, but the indices have {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the data has an extent of {}, but the indices have {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the equation &quot;{}&quot; does not fit the inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the extent {} must not change between runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the fallback failed too: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file claims {} arrays; the limit is {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file exists, and only one whose name ends in .onnx is replaced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file has {} names for {} arrays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is cut off: its JSON does not end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is cut off: {} bytes are needed at offset {}, and {} are left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the graph has more than {} tensors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the graph has {} nodes; the limit is {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the graph is written for a batch of {}, so a larger one is run in a loop ({})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the graph is written for a batch of {}; it was rewritten for any batch, and checked against single runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the graph only works at batch {}, so the file&apos;s batch is fixed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the groups hold {} channels, but there are {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the input must have one zero point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the last axis holds complex numbers, and cannot be transformed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the last axis of a signal must have 1 or 2 elements, not {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the length is {}, but must be at least {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the loop went past its cap of {} turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the rank of {} changes between runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the rows of {} would be interleaved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the shape {} cannot be split into {} heads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the shape {} has no meaning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the shape {} is too small to be cut to {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the subgraph takes {} inputs, but is given {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the updates have an extent of {}, but the indices ask for {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the updates have the shape {}, but the indices ask for {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the value has {} elements, but must have one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the weight {} cannot have the shape {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the weight {} is missing, and nothing gives its shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the weights are from {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the weights are from {}, the newest epoch ({})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the weights are missing: no file such as {}-0000.params is beside the symbol; name one with --params</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the window of {} does not fit the shape {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the zero point is {}, but the output is {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are boxes for {} images, but scores for {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are {} activations, but there must be {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are {} angles for {} pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are {} boxes, but {} scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are {} columns, but the image has {} blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are {} pads for {} axes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are {} repeats for {} axes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are {} zero points, but {} scales</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no back-end option {}; the options are {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no epoch {}; the saved ones are {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no tensor {}; `inspect` lists them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there must be {} fill value, not {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these outputs need a label, so they are left out: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this JSON file is not an MXNet symbol: it has no nodes and heads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this build of ONNX Runtime has no provider {}; it has {}. Set ARENASCOPE_ONNXRUNTIME to a library that has it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this holds MXNet arrays but no graph, and {}-symbol.json is not beside it; open the symbol file, and name this one with --params</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not an MXNet .params file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this program was built without ONNX Runtime&apos;s header; ./dev build gets it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>turn {} gives a row of another shape than the turns before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with an open batch, {} differed from single runs by {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} always runs in a planned arena, so static_alloc cannot be off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} cannot be &apos;{}&apos;; set it to true or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} cannot be given an open batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} cannot have a block size of {} and the mode {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} cannot have the axis {} and the mode {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} cannot have the reduction {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} channels cannot be split into {} groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} columns cannot be split into queries, keys and values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} computes with the size of the batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} does not have the batch first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} has no subgraph that fits its inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} has the shape {}, but an input of {} needs {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} has the shape {}, but must have {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} has the shape {}, but {} needs {} axes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} has {} axes; the limit is {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is ONNX Runtime {}, and 1.{} or later is needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is a library, but not ONNX Runtime</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is a node, not a tensor; its outputs are {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is not a tensor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is not one of MXNet&apos;s element types</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} layers of this kind are not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} may mix the rows of a batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} needs four axes, not the shape {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} needs two axes, not the shape {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} of a head&apos;s {} elements cannot be turned in pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} of {} and {} is not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} parameters do not fit an input of {} features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} query heads cannot share {} key heads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a graph is exported as .svg or as .png</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a later step moves these elements, in one pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>attention reads its operands where they lie</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each head&apos;s scores stay in the cache, and nothing is moved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is now named {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it read {} tensors, and now reads {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it reads {} in place of {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it runs on {}: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>moved in front of {}, which then has fewer pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no node reads the weight {}, of {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only one model has the values of {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>several moves in a row come to one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file declares {} as {}, but it comes out as {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the formats are {} and {}, whose operators have other names; export one to compare their nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the graph is too large for a picture that can be read; export it as SVG</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the images between its steps are too large for the cache, so it runs on bands of rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the metadata {}: {} is now {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the nodes of {} differ: {} of them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the opset of {}: {} is now {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is no longer set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is now set, to {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is now {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: {} is now {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has another place among the outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its weights have other places among its inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the bodies of {} are too deep or too many to compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>weight {}: relative distance {}, largest difference {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a percentage, such as 5%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a time with its unit, such as 20ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No setting can be recommended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No setting meets the budget.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Within the noise it ties with batch {} ({}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Within the noise it ties with {} settings, such as batch {} ({}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a CPU quota of {} cores can pause a run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a setting failed in a process of its own: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot make the temporary folder {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in the new results, {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in the old results, {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it will not be replaced: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>memory is short, so not all settings were alternated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no setting is in both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>results are exported as .html, .csv, .png or .svg</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the builds or their libraries differ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the input {} takes {}, and was given {} of shape {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the inputs&apos; names or shapes differ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the machine was busy: other work took {}% of its cores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the machines differ: {}, and {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the models differ: {}, and {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the processor is set to save power</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these results are damaged: a shape is too long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these results are damaged: the rounds do not add up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these results are damaged: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this build is {}, which is slower than a release</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a folder, or its folder is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these results are damaged: a trial&apos;s times do not pair up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a sweep was interrupted, so it may lack points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an input from a file has its sizes, so no dimension can be swept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these results are damaged: a setting has a size below 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these results are damaged: times are missing or impossible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; cannot be the name of a model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a number from 0 to 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Camera frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Video frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a listed model is one file, so --file is not for it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number in the JSON is too large</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a recipe in a model&apos;s metadata cannot name a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a recording can only replace an ordinary file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a recording&apos;s name must end in .mp4, .mkv or .avi</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a reference photo is for a recipe that gives embeddings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a safetensors header may have at most {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a second model takes the crops of boxes, and the recipe gives none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a stream&apos;s address starts with one of {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a video cannot have {} frames a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>animated {} images are not supported; convert it to JPEG or PNG</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot encode the picture as PNG</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot encode the picture: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot start a video of {}×{} pixels in this file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot trust {}: {}; if your network has its own certificates, name their file in SSL_CERT_FILE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot write {}: {}; ARENASCOPE_CACHE chooses another folder for models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>class {} has neither a name nor a pair of an id and a name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>downloads need libcurl, which cannot be loaded: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>frame {} cannot be decoded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not in the cache, and --offline or HF_HUB_OFFLINE forbids downloads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {} is not valid JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>name a repository on Hugging Face as owner/repository, or one of {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no frame was recorded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>prepared frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>that alignment takes {} landmarks, and the model&apos;s boxes have {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the JSON is neither a list of names nor a map from index to name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the TIFF image is cut off or damaged, or has more than 16 bits a sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the answer from {} is not one of Hugging Face&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the class index {} is above the limit of {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the connection to {} failed: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the device at {} captures no video; choose another camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file has {}, and the cache&apos;s disk has room for {}; ARENASCOPE_CACHE chooses another folder for models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is larger than the limit of {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the first model finds nothing in the reference photo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the key &quot;{}&quot; in id2label is no class index</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the key &quot;{}&quot; is no class index, and there is no id2label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the list of files has more than {} pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the recipe &quot;{}&quot; is a guess, from the model&apos;s outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the recipe gives no classes, so labels do not apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the recipe has a number that is too large</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the recipe has {} priors, but the model has {} boxes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the recipe is a guess: the image becomes {}×{}, with values from 0 to {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the recipe is not a JSON object: see line {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the recipe takes an output named {}, and the model has none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the recipe takes outputs of the shape {}, but the model&apos;s are {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the recipe&apos;s &quot;{}&quot; must be a list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the recipe&apos;s &quot;{}&quot; must be a whole number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the recipe&apos;s &quot;{}&quot; must be an object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the recipe&apos;s &quot;{}&quot; must be from {} to {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the recipe&apos;s &quot;{}&quot; must be text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the recipe&apos;s &quot;{}&quot; must include {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the recipe&apos;s &quot;{}&quot; must list a height and a width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the recipe&apos;s &quot;{}&quot; must not be 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the recipe&apos;s &quot;{}&quot; must not be empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the recipe&apos;s {} labels are left out, as the model has {} classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the recording has already ended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the safetensors file is cut off; download it again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the safetensors header is damaged at tensor {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the safetensors header is damaged; download the file again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the second model&apos;s recipe cannot name a third</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the server gives no checksum for {}; if the repository is gated, set HF_TOKEN to a token that may read it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the server is busy or has failed (HTTP {}) at {}; try again later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the server lists a file whose name is not safe to write: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the server refused {} (HTTP {})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the sha256 of {} is not 64 hexadecimal digits in lower case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the shape of output {} depends on the image, so the recipe can only take ready-made boxes or statistics from it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the stream gives no frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the stream has ended, or its connection was lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the video could not be written whole; is the disk full?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the video is cut off after {} of its {} frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no label set named {}; the built-in ones are {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is nothing at {} (HTTP 404); check the name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a Python dict or list of names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a list of models: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is the cached copy, and there may be a newer one: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>what {} sent does not have the expected size and checksum, so it was discarded; a proxy or a login page may be in the way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is not an HTTP or HTTPS address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is private, gated or not there (HTTP {}); check the name, or set HF_TOKEN to a token that may read it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} keeps weights in {}, which the repository does not have</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} leads to an address that is not HTTPS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} redirects more than {} times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not written as KEY=VALUE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUDA cannot be used until the program is restarted, after this error: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TensorRT takes no node of this model, so a run would time only other providers; use onnxruntime with provider=CUDA for that</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TensorRT takes none of it, so ONNX Runtime {} runs it with its CUDA and CPU providers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TensorRT took {} s to build; its engines are in {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TensorRT {} runs what it supports, and ONNX Runtime {} any rest, with its CUDA and CPU providers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a part of cuDNN cannot be loaded: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a size that depends on data is found on the host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a tensor on the card may have at most {} elements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cuBLAS has it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cuBLAS repeats a whole operand, or none of it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cuDNN has it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cuDNN&apos;s GRU needs linear_before_reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cuDNN&apos;s cells have no clipping, coupled gates or peepholes here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cuDNN&apos;s cells have only the usual activations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>engines cannot be kept in {}: {}; set ARENASCOPE_ENGINE_CACHE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>input {} of {} must be known before a run on the card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no NVIDIA driver is installed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>our own kernel on the card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the CUDA module cannot be loaded: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the CUDA module is not installed: there is no {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the CUDA module {} is from another release</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the NVIDIA driver fails with error {} in {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the NVIDIA driver finds no card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the NVIDIA driver is too old: it runs CUDA {}, and this build needs {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the TensorRT provider has loaded no library with {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the card gives only the first output of {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the card has no kernels for {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the card has only the norms 1 and 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the card resizes only axes of a fixed size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the card resizes only by constant scales, or to given sizes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the card takes at most three spatial axes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the card takes no window, stride or padding above {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the card takes only sequences of one length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the cards differ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the host knows these numbers from the shapes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the operator {} has no CUDA kernel in this form</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the option device must be a card&apos;s number, from 0, not {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the precision is {} and not {}: only NVIDIA_TF32_OVERRIDE=0 keeps TensorRT from TF32, and it keeps every library from it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no card {}; the last is {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this back end has not yet run on hardware</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>through pinned memory, on a stream of its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} cannot be set: tensorrt sets the profiles and the cache itself, and the option precision chooses the precision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} failed: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} has compute capability {}.{}, and 7.5 or more is needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} has no TF32, which came with compute capability 8.0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is out of memory: the arena needs {} at batch {}, and {} is free; a batch of about {} would fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is out of memory: the arena needs {} at batch {}, and {} is free; no batch would fit at these sizes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} of {} has no CUDA kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} ran out of memory while loading: the weights need {} at any batch, and {} is free</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} ran out of memory: the arena needs {} at batch {} and {} is free, but the libraries need room too; try a smaller batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operation not permitted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disk quota exceeded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File name too long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input/output error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot allocate memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a language: use system, {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; must end in .jsonl or .csv</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot start {}: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it was ended by signal {}, as when memory runs out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the quantised operators are computed in float32, so results differ from MXNet&apos;s by its rounding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a sparse array has its rows out of order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a tensor may have at most {} axes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a window of {} has more than {} elements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no element type has the number {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the address of a tensor of {} is null or misaligned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the image has {} channels; the limit is {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the tensor holds {}, not {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the tensor&apos;s elements are constant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no tensor {} among these {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch {} ({}) is undecided: {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It meets the budget: {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No setting is known to meet the budget.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ONNX Runtime&apos;s int8 products saturate on this processor, so it was given the weights as uint8, which is exact but slower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nearest is batch {} ({}): {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a trial run needs {}, and the limit is {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an extent of {} has no bound once it is scaled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>attribute {} is given twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its function now has another opset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>memory was not measured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>peak memory is {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tensor {} is stored in segments, which is not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the batch is axis {} of {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file has a graph, a tensor or a type in several parts; load it with ONNX and save it again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is of ONNX&apos;s IR version {}, and has a field that version {}, the newest known here, does not</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file names no pooling convention, and its shapes fit that of the versions after MXNet 0.7, so pooled sizes are rounded down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file names no pooling convention, so pooled sizes are rounded up, as in MXNet 0.7</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the function {} is defined twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the length of this range has no bound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the machines may differ, as a processor is unnamed: {}, and {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model has no batch axis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model has no batch axis, so a batch of N is N runs, one after the other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the output {} is not checked, since node {} ({}) draws random numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the sparse tensor {} has an index outside its shape, {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the sparse tensor {} has the shape {}, which {} values with indices of {} {} do not fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the sparse tensor {} has two values for one place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the weights differ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the weights may differ, as only one sweep has their hash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these results have version {}, and this Arenascope reads up to version {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with {}, the sparse tensors would take more than {} once dense</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the output&apos;s shape depends on {}, which cannot be worked out beforehand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is one of the inputs; write to another file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is the model&apos;s own file; write to another one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--epoch and --params are only for {} models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FFmpeg cannot check the certificates of a DASH stream; use its HLS address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a ZIP archive needs libzip, which cannot be loaded: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a second model takes the crops of boxes, and {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a value is missing or of the wrong kind: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot draw the boxes: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot open the local port that checking the certificate needs: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot open the video: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot read the certificate authorities in {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot write a temporary file: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it would have more classes than the {} that its metadata names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it would have {} classes, but its metadata names {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its boxes are not fractions of the input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its boxes are not in pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its boxes are not pairs of corners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its boxes would have no scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its classes would not be whole numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its first class is not the background</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its logits do not show whether the last class stands for no object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its metadata promises finished boxes, and its output has none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its output does not have the input&apos;s proportions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its outputs are not those of its task, {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its scores would not be from 0 to 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no camera that gives pictures is connected; plug one in, or choose a folder of images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no video comes from this address ({}); check it, the network, and the user name and password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the address gives a playlist of a kind that is not followed; give the video&apos;s own address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the archive is cut off or damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file has weights but no graph, and no config.json names its network; it is assumed to be torchvision&apos;s {}, with ReLU and plain pooling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is a playlist, and what it names is not opened; give the video or the address itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is not a JSON object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the image is over a limit of libheif: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the images are prepared as {} says, and the rest of the recipe is a guess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model has changed since it was opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the recipe &quot;{}&quot; is a guess, from the model&apos;s metadata</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the recipe is from {}, which is taken to be about this model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the recipe only comes close to what {} says under {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the recipe&apos;s &quot;{}&quot; must list a short side and a long one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the recipe&apos;s boxes need an input of one size, so its fit cannot be flexible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the repository has no model at {}; its models are {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the result is only statistics, as no recipe is known for the model&apos;s {}, &quot;{}&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the result is only statistics, as the model does not fit the guessed recipe &quot;{}&quot;: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the result is only statistics, as the model&apos;s head, &quot;{}&quot;, is not for its task, &quot;{}&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the server leads from HTTPS to HTTP, where no certificate can be checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the server redirects to {}, where no certificate can be checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the server&apos;s certificate has expired, or no known authority signed it; to trust your own, name its file in SSL_CERT_FILE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the server&apos;s certificate is for another host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the stream leads on to a file, or to an address whose certificate cannot be checked; give that one as the source if you trust it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the video is cut off at frame {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the video&apos;s first segment is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the weights fit {}, but {} says {}, which is not built in; export the model to ONNX</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this FFmpeg cannot decode the video, whose codec is {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a model in any of these formats: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this libheif cannot decode the image: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} has a character that no token has</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is already registered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} takes no more requests for {} s; try again then</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} wrote no profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--shape</source>
        <translation>“Input sizes…” (Ctrl+I)</translation>
    </message>
    <message>
        <source>input {} has no declared shape; give it one with {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>node {}: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}, looped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}, {} threads{}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}, {} thread{}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; is neither latency nor memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not K/N, with K from 0 to N</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a relative error, such as 1e-4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a width and a height, such as 640x480</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; sets an input that already has a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--min-time</source>
        <translation>“Time for each”</translation>
    </message>
    <message>
        <source>--outputs</source>
        <translation>“Cut the graph here”</translation>
    </message>
    <message>
        <source>--threads</source>
        <translation>“Threads” at</translation>
    </message>
    <message>
        <source>--trials</source>
        <translation>“Trials”</translation>
    </message>
    <message>
        <source>1 thread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allocated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arenas on the card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arenas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Budget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build (ms)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compute (ms)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Difference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download (ms)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First run (ms)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greatest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heap calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Infinite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interval (ms)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Items/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Least</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load (ms)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MACs at batch 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Median (ms)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New (ms)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No setting is in both sweeps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No setting is more than {}% worse.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Old (ms)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Old</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output at batch 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peak memory (MiB)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quartiles (ms)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relative error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Setting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings that are more than {}% worse, broken or gone: {} of {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings whose outputs differ from cpu-plain&apos;s were left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some settings have too few trials to be judged; take {} for each sweep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TensorRT takes only a part of the graph, and the sizes of {}, which that part reads, cannot be given in advance; try static_shape=true, or cut the graph before it with {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throughput (items/s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total (ms)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upload (ms)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wasted rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zeros</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>`sweep --output`</source>
        <translation>“Save…”</translation>
    </message>
    <message>
        <source>a table will not replace these results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>added</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>agree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an image is for a model with one input, so it cannot go with an array</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>better</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot create the folder: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>differ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>falls back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>inconclusive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>looped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>meets: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>misses: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p90 (ms)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p99 (ms)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rebatched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>same</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the arena needs {}, and the limit is {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the command compares two files, so save the results first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the default thread count changed from {} to {}; sweep with {} {} to compare like with like</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model has no input left for this file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model needs its inputs, as in --input {}=FILE.npy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the trials are too noisy for this limit, so that chance can fail an unchanged model; raise {} or {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the value is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this build cannot read images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this command takes one back end; sweep compares several</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a results file; {} writes one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>too few trials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>too few</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>two back ends are compared, not {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>undecided: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>worse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wrong outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is kept; the points go to {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} of {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} threads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}, over the limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No setting seems more than {}% worse, but the noise leaves some in doubt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model has several inputs, so name one of them, as in {}: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Precision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a layer norm does its work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bf16 needs AVX-512 BF16 or Arm&apos;s BF16, and this processor runs {} without it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its elements are 8-bit codes and lie in rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its input is channels-last</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kept in float32, since rounding it would show in the results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the option precision must be fp32, tf32, fp16 or bf16, not {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the steps around it work on the codes themselves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a page: use graph, memory, benchmark, optimise or live</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About {} samples would settle whether it is within the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agreement, %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calibrating</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choosing layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Differs most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error in int8, %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its outputs stray too far to trust that on {} samples.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean IoU, %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measuring each layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No faster model is within the limit. The closest ({}) {}, and {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No int8 model is surely faster on {} here. The fastest ({}) {}, and {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Photos</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taken for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new model ({}) {}. It {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no labels, so it was judged by its agreement with the float model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top-1, %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top-5, %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a box has a negative size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a box lies outside the photo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a box lies outside the photo; its numbers must be fractions from 0 to 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a line has {} numbers, and should have a class and a box or an outline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a mask must be a PNG file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>agreement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all int8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an Ultralytics data set has names and val, and this has no names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an Ultralytics data set has names and val, and this has no val</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>boxes left out because the model lacks their class: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>boxes that reach past their photo, and are scored as they are: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>calibrating and judging take at least {} samples, and there are {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>choose the photos first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>every layer is to stay in float, so there is nothing to quantise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>failures of a compared model, which count against it: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gains {} points of {} ({} to {})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>image_id {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>int8, {} in float</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is {} times as fast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it gives a NaN or an infinity in {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it gives a NaN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no array named {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has {} classes and the model {}, which have no names to match; give the model&apos;s recipe labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its photos are not at {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its photos are not beside it; name the folder that has them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its recipe gives another kind of result than that of {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its weights hold a NaN or an infinity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>labels with no photo: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {} is not as Ultralytics&apos; YAML has it: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loses {} points of {} ({} to {})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>masks can only score a model whose recipe gives masks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mean IoU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no layer that can be quantised is named {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no sample can be used for calibrating; of the last one: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no sample is left to use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no subfolder is named after one of the model&apos;s classes, so the photos have no labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no subfolder is named after one of the model&apos;s classes, so there is nothing to score; without labels, compare it with another model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none of its classes, such as {}, is one of the model&apos;s, such as {}; give the model&apos;s recipe labels with the same names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none of its photos has a label file in a folder named labels, beside the one named images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only classes, boxes and masks can be scored against labels; compare it with another model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>original</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>photos left out because their label is wrong: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>photos left out because they have no label: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>photos with no label file, which are taken to show nothing: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>samples left out because they cannot be used: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the data set names no class {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file names no class {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file names no class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the image {} has no size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the label is for {}×{} pixels, and the upright photo has {}×{}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the mask has colours in place of the classes&apos; numbers; save it in grey or with a palette</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the mask has the class {}, and the model has only {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the mask is black and white, and the model has {} classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model has no 2-D convolution and no product with constant weights, so int8 would gain nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model has no class {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model is already quantised (its node {} is a {}); start from its float original</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the models find nothing in these photos, so there is nothing to compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the recipe in its metadata was a guess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no data.yaml or COCO .json for these photos, so there is nothing to score; without labels, compare it with another model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no folder of masks beside these photos, so there is nothing to score; without labels, compare it with another model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these labels are boxes, and the model&apos;s recipe gives none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not COCO&apos;s JSON: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a folder, an Ultralytics .yaml or a COCO .json</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>top-1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} agrees with {} to {}% on {} samples, which have no labels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} and {}% of the size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} in int8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} scores {}% in {} on {} photos.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} takes the recipe of {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}, ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: it is listed again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}; and more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ONNX Runtime&apos;s log says: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ONNX Runtime&apos;s {} provider does not take it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TensorRT keeps to fp32 only in a process that starts with NVIDIA_TF32_OVERRIDE=0; set that variable, or ask for precision=tf32</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a COCO file has lists of images, annotations and categories, and this has no list &quot;{}&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by the engine that cuDNN ranks first at each size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cuDNN declines a convolution, so a far slower kernel runs it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cuDNN has no engine for it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cuDNN {} was built for CUDA {}, and this build needs one for CUDA {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>four numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no &quot;{}&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its &quot;{}&quot; is {}, and should be {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its graph does not show whether its fifth column is an objectness or a class; name the recipe yolox, yolov5 or yolov8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its id, {}, is also that of {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>provider.{}={} contradicts {}={}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>steps are launched one by one, which is slower, since they could not be captured as a graph: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the CUDA provider computes in the model&apos;s own types, so it takes precision=fp32 or tf32; for fp16, give it a float16 model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the card takes one scale for a tensor or for a channel, not for a block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the card takes only constant float32 scales</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the provider {} has no option for the precision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} cannot be turned on: ONNX Runtime would replay its first run, so later outputs and times would be false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} must be none, or batch sizes such as 1,8, not {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--dim</source>
        <translation>“Input sizes…” (Ctrl+I)</translation>
    </message>
    <message>
        <source>dimension {} cannot be {}; it must be from {} to {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dimension {} cannot be {}; it must be {} or more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dimension {} cannot be {}; the nearest size that fits is {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dimension {} follows from others, and is {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dimension {} was not given, so it is set to {}; {} changes it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GroupQueryAttention with no new keys is not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MatMulNBits with empty weights is not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a block of {} codes is not a power of two from 16 up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a cos_cache that is wider than rotary_embedding_dim is not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a head has {} pairs, but there are {} angles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a matrix of codes cannot have {} rows and {} columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>codes of {} bits are not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>do_rotary needs cos_cache and sin_cache</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>keys and values must be given together</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>packed codes must be uint8, not {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>past keys and past values must be given together</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>position {} is outside the {} that have angles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>positions must be {}, not {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>seqlens_k and total_sequence_length must both be given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>seqlens_k is {} for sample {}, but must be from {} to {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the cache and the new tokens make {} positions, but the total length is {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the codes take {} bytes, but must take {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the input {} is not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the total length is {}, but there are {} new tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the width of the heads, {}, changes between runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the zero points have {} elements, but must have {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are angles for {} positions, but the total length is {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are {} lengths for {} samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are {} scales for {} blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>total_sequence_length has the shape {}, but must be one number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} elements cannot be split into {} heads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} with a quantize_axis of {} is not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} with a {} of {} is not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--cache</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--signature is only for {} models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--signature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--size-cap</source>
        <translation>“Input sizes…” (Ctrl+I)</translation>
    </message>
    <message>
        <source>Another back end&apos;s best is batch {} ({}): {}, at {} ms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch {} ({}) is fastest: {}, at {} ms a batch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first token takes {} ms ({}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throughput (tokens/s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time to the first token (ms)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tokens in the cache</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tokens in the prompt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tokens/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Within the budget, batch {} ({}) is fastest: {}, at {} ms a batch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a result with a scale for each channel is not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a scale is negative or not finite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a size that is computed from values is {}, but must be from {} to {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a size that is computed from values is {}, past its cap of {}; --size-cap raises it</source>
        <translation>a size that is computed from values is {}, past its cap of {}; “Input sizes…” (Ctrl+I) or --size-cap raises it</translation>
    </message>
    <message>
        <source>a size that is computed from values may be up to {}; {} changes that</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an Arm Ethos-U</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an Edge TPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an NPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an NXP Neutron</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an output of {} does not follow from an input of {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>batch_dims is {}, but must be from 0 to the axis, {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blocks of {} do not fit the shape {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>buffer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cache of {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cache</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>diagonal recurrent weights are not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each token copies the cache, since {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>inputs of strings take integers, which ONNX Runtime gets as text: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has {} axes; the limit is {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has {} bytes, too few for {} of shape {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it takes more than {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it would take more than {} once it is dense</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its body must take and give {} values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its input {} is {}, which is not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its names and lists take more than {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its recurrent state starts from zero in each run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its sparse indices do not fit its shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its {} scales and {} zero points do not fit its shape, {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no cache was planned for; --cache plans one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one of its branches does not fit these sizes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>operator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>output {} is not input {} with the new tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>outputs of maps, sequences or strings are computed but not returned, and only give true: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shuffled weights are not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>soft suppression is not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>some of its metadata is left out: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>subgraph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tensor {}: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tensor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the arena, inputs and outputs need {}, and the limit is {}; sizes that are computed from values are planned at their cap, which {} lowers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the batch runs in a loop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the cache grows in place, so it must be kept in Bindings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the cache holds no tokens for a larger batch; clear it first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the cache is full: it has room for {} tokens, not for {} and {} more; --cache raises that</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file has no signatures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is damaged: there is no {} {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file {} is missing from it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model has more than {} nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the new tokens are not simply joined to {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the operator {} needs TensorFlow itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the output {} is not checked, since the model amplifies rounding: a change of a millionth in its inputs gives a relative error of {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the recipe is a guess: the image becomes {}×{}, normalised as the model says</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the repository has no ONNX or TFLite file, and no safetensors file that fits ResNet-18 or ResNet-50; look for an ONNX export of the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the result of {} is only known during a run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the size cap cannot be {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no signature {}; the file has {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this TFLite file has version {}, and only version {} can be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this TFLite file is cut off or damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is the first of its signatures, {}; {} picks another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this model is compiled for {}, and runs nowhere else; open the file that it was compiled from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} has the shape {}, which is too long for a list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} has {} elements, but must have one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is for a language model whose past and present ports grow, and this model has none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is left out: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is seeded as false, so the branch without a cache is timed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is seeded as true, so the branch with a cache is timed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} items/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} runs the model as it is written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} sizes do not fit the shape {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} tokens/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}, cache of {} and {} new</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}, cache of {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}, prompt of {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}; for the other, set {} above 0 with {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}; for the other, set {} to 0 with {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; is neither 90 nor 99</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a host, such as edge-box or me@server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a number from {} to {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a percentile from 50 to 99.9</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 stream</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 worker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another model&apos;s best is batch {} ({}): {}, at {} ms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At about {} frames a second, {} would fit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connecting to {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decoding (ms)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames late</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It does not fit safely: {}, with too little to spare.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It does not fit: the queue grows at {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It does not fit: {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It fits, with {}: {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Largest batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Latency per batch (ms), up to p{}&apos;s bound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model (ms)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most streams</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No lighter load was found to fit: a frame takes {} ms with no waiting, so it needs a larger budget or a faster model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenVINO can be given at most {} properties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenVINO does not hold {} as {} {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenVINO has no bf16 on this {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenVINO is only given models whose inputs and outputs hold numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenVINO runs it on {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenVINO was asked for {}, and would compute in {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenVINO was not found; run {}, or set ARENASCOPE_OPENVINO to its libopenvino_c.so</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenVINO&apos;s int8 products saturate on this processor, so it was given the weights as uint8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenVINO&apos;s precision is set with the option precision, not with {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenVINO: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playing {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preparing (ms)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result (ms)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sending {} to {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most for {} is {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most that fits is {}, with {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threads each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timing {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up to {} would fit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting (ms)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workers busy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>`pip install openvino`</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>`ssh {}`</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a figure is impossible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a file has an impossible name or hash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a line is over {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a load has at most {} frames a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a load is played from a video file or a folder, which can come at any pace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a sweep has at most {} models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>about {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an object of the JSON has over {} keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an older one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another runtime gave no profile: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at most {} files can be sent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot load OpenVINO: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot reach {}: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot read {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>does not fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>give a budget, such as 100 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>give either --streams with --fps, or --rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>grows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it asks for a file that was not offered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no other model that is open is named &apos;{}&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on {}, {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only cpu and openvino have bf16; on a card, ask for fp16 or tf32</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>open another model first, to measure it beside this one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>photos left out as unreadable: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p{} (ms)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p{} is at least {} ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p{} is at most {} ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p{} is between {} and {} ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p{} is {} ms at {} ({})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p{} is {} ms at {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p{} needs {} samples, and has {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sending {} to {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ssh does not know the host key of {}; log in once with {} to check it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ssh ended with status {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ssh was ended by signal {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the connection to {} was lost, or the program there was ended: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the disk is full: {} has {} free, and the files need {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file changed while it was being sent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the files are larger than the cache of {}; {} raises it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the host key of {} has changed, so ssh refuses it; find out why before you replace the key in known_hosts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model takes no larger batch at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the queue grows at {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the request ended early</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the runtime could not run it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is memory for only {} workers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no home folder to keep a cache in; set {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no photo that can be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this command cannot run on another machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>too close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>what the other machine sent is damaged: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>workers of {} threads are left out: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} arrivals a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} can no longer be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} gives {} as {} {}, but {} {} was planned for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} gives {} as {}, past its cap of {}; {} raises it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} has another version of Arenascope ({}); install {} there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} lacks {}, so it is not the libopenvino_c.so of a recent OpenVINO</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} must be a whole number, not &apos;{}&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} of {}, batch 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} of {}, batches of up to {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} on {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} refused your key, and no password is asked for; add the key there with ssh-copy-id, or unlock it with ssh-add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} streams</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} workers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a list of sizes and names, such as N,3,224,224</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; is open with other weights or input sizes than this model; choose the same for both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attention</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block {} differs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocks {} differ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Difference, ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every layer runs in float32. In int8 the weights take a quarter of the room, and the model may be faster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feed-forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Float64 is used in {}. It takes twice the memory, and few kernels are tuned for it. Export the model in float32.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Head</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It ends at {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is simplified.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It starts at {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No heavier load was found to fit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No node reads {}, of {} in all. Simplify the model to drop them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes {} to {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other, ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parallel branches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quantised inputs are turned back into float for {}, such as {}, which is slower than float alone. Quantise the float model here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Residual block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Squeeze and excite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stage {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The batch is fixed at {}, so other runtimes take no other. Open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The batch is open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has a second copy of {}, of {} in all. Simplify the model to share them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The metadata {} is removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The metadata {} is set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are denormal numbers in {}, {} in all. They can slow other runtimes many times over; set those to flush them to zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a recipe with a second model or a reference photo cannot be stored in a model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>batches on {} threads are left out: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more kinds of replacement: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no output depends on {}, so it cannot be an input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no part of the model shows the fault by itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only a file from opset {} on, with no functions, is converted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only one model, on this machine, can be reduced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>operators that need opset {} stay written out: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the batch could not be opened in the file&apos;s own nodes, so they are now the engine&apos;s, at opset {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the batch of {} is fixed in the graph; open it first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the graph does not take {} as {}: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model is over 2 GiB, so its weights are in {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the opset rises from {} to {}, which has the operators that were written out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the outputs were not checked: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the result&apos;s outputs are {} from the original&apos;s, so it is not written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the run was cut short, so what else disturbed it is not known</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the shape of {} is not known, so it cannot be an input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the work was interrupted on the other machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no node {} before the outputs; `inspect` lists them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no tensor {} before the outputs; `inspect` lists them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} also makes {}, which is needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} and {} more like it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} blocks differ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} cannot be named &apos;{}&apos;, which is empty or another tensor&apos;s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} cannot run: {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} changes the scale of its codes, so it cannot be removed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} has no input that could stand in for its output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} has stopped answering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} has the sizes {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} has {} axes, not {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} heads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is an output, so nothing would be left to compute it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is gone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is named {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is new</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is no input or output; those are {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} means something else there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} nodes are now {}: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} nodes changed as {} did: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} turns {} {} into {} {}, so it cannot be removed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} {} added</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} {} became {} nodes each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} {} became {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} {} of {} nodes became one node each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} {} removed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} {} written out as {} nodes in all, which some runtimes do not fuse. Simplify the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}, at {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: fewer {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: more {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: {} in place of {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: {}. Each hand-over costs time, and may allocate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: {}. Other runtimes may refuse the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The batch cannot change freely: {}. Export the model so that its samples stay apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the type or the shape of {} is not known, which ONNX&apos;s checker refuses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a project has at most {} models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not replaced, since it cannot be read: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its file has changed since, so it cannot run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only a video in a file can seek</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file exists, and only one whose name ends in .html is replaced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the project has version {}, and this Arenascope reads {}; install a newer one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the project is damaged: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this video cannot seek</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} runs batch {} in {} ms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} has changed since its results were measured.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--images is for a recipe that gives boxes, a mask or an image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--images must be outside the source, or a later run would read them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--list takes no NAME and no --file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--memory-budget needs a trial, which measures the memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--recipe takes a --source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--resume takes an --output, and cannot go with --overwrite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--shard is for a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Licence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a camera or a stream cannot be resumed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another process is writing the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot copy arenascope-cli to {}: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot read the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>copying {} into ~/{} on {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>frame {} is not the one that the output has a row for, so this is another video; choose another output, or start again with --overwrite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>give a NAME, or --list to see some</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>give either MODEL or --buffers FILE.csv</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>name two back ends, as in --backend cpu,onnxruntime, or a second model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none of the file&apos;s rows is from {}; give the source and the shard as they were first typed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only the command line can serve another machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the disk is almost full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file does not hold rows that predict wrote, so it cannot be resumed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file exists; choose another name, or add --resume or --overwrite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file has the columns of another model or recipe; choose another output, or start again with --overwrite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file&apos;s rows are from another model; give the models that made them, choose another output, or start again with --overwrite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file&apos;s rows are from another recipe; give the recipe, labels, sizes and flags that made them, choose another output, or start again with --overwrite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file&apos;s rows have schema {}, so it takes a newer Arenascope to resume them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the repository has several models; choose one with --file:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the video ended early, so its rows replace none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} and {} name the same file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} has no arenascope-cli that starts ({}); install Arenascope {} there, as with `pipx install` of its wheel, so that it is on the PATH or in ~/.local/bin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is unchanged; --resume goes on from the new rows in {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is {}, and this program is for {}; build Arenascope there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} of the rows in {} do not say which model and recipe made them, and are kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That counts every changed answer as a loss, so give it labels, or let it lose more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its count of weights was {}, and is now {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the metadata {} has changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the metadata {} is gone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the metadata {} is new</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>%1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 models (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models, projects, results and recipes (%1)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FolderScorer</name>
    <message>
        <source>%1 of pixels wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>truth: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 missed, %2 false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not scored: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top-1 %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mAP %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean IoU %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>top-5 %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AP50 %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 scored</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GraphActions</name>
    <message>
        <source>Swap the two</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unfold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow int8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep in float</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fold %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix or open sizes…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End the model here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End this branch here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the model here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simplify</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set metadata…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Store the recipe in the model</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GraphFacts</name>
    <message>
        <source>Untrained: its times are real, its answers are not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Producer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work at batch 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An input, held outside the arena.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An output, held outside the arena.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1, on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time at batch %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s)</source>
        <translation>
            <numerusform>%Ln node</numerusform>
            <numerusform>%Ln nodes</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 parameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at batch 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>arena %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>and %Ln more</numerusform>
            <numerusform>and %Ln more</numerusform>
        </translation>
    </message>
    <message>
        <source>Operators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opset of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output, channels last</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packed weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does the work of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output at batch 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only in the other model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not in the other model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln step(s)</source>
        <translation>
            <numerusform>%Ln step</numerusform>
            <numerusform>%Ln steps</numerusform>
        </translation>
    </message>
    <message>
        <source>Card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Precision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies to the card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies to the host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>device arena %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quartiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A run at batch %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scales along axis %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zero point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They could not be timed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One in each of %L1 blocks. The counts are the first one&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More time in each block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time in each block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 hidden, for shapes, constants and codes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the picture: pause, or go on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the picture: one frame back, or on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the picture: zoom in, zoom out, or show it all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Esc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the full screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Processor: %1, %2 cores
System: %3, kernel %4
Display: %5, %6×%7 at %8%
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>Shows a neural network&apos;s graph, memory and speed, and runs it on a camera or on images.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print this help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the version, the back ends and the libraries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the window once the page has its content, and exit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>system, light or dark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set an input&apos;s shape; repeatable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set a named dimension in every input; repeatable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arenascope %1
Build: %2
Back ends: %3
Instruction set: %4
Libraries: %5
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no display; use --screenshot FILE.png, or arenascope-cli</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--help lists the flags.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which of an MXNet model&apos;s checkpoints; the default is the newest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An MXNet model&apos;s weights, in place of a checkpoint beside it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write every node of the graph, and exit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show how this model differs from MODEL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What happens before and after the model on the Live page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as precision=fp16 or device=1; repeatable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not usable: %1: %2
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note: %1: %2
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>system, or one of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The default is one for each physical performance core.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of %1; the default is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>graph, memory, benchmark, optimise or live.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>camera:first, camera:N, a folder, an image, a video or a stream to run on; with the page optimise, its photos.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which of a TFLite file&apos;s signatures; the default is the first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The machine to benchmark on, through ssh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, sample:NAME, or a project.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ListedModel</name>
    <message>
        <source>Finds faces, with five landmarks each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finds COCO&apos;s 80 kinds of object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puts 468 points on a face that fills the picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tells ImageNet&apos;s 1,000 classes apart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finds one person&apos;s pose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cuts people and 19 other things out of the background</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LivePage</name>
    <message>
        <source>Live</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LiveTimings</name>
    <message numerus="yes">
        <source>%Ln image(s)</source>
        <translation>
            <numerusform>%Ln image</numerusform>
            <numerusform>%Ln images</numerusform>
        </translation>
    </message>
    <message>
        <source>No frames yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>run %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prepare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>−%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Capture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second model</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MemoryHistory</name>
    <message>
        <source>batch %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>process</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>engine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>−%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>now</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ResultText</name>
    <message>
        <source>untrained</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>class %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>similarity %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>presence %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>points: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>embedding of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>output %1×%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Presence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Similarity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Embedding&apos;s length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NaN or infinite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stretched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>letterboxed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>padded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>grey</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>depth %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Least depth, in black</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most depth, in white</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stretched and cropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>short side %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>truth: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>missed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>crowd: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>striped: not as in the mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>striped: not as on the other side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>agreement %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Rival</name>
    <message>
        <source>%1 frames/s</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Roofline</name>
    <message>
        <source>%1 GFLOP/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FLOP per byte moved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 peak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 GFLOP/s in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A run does %1 GFLOP/s; the peak is %2, and %3 GB/s. Steps that are bound by memory take %4 of its time. One can pass the roof by Winograd&apos;s method, or when its data is in a cache.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Samples</name>
    <message>
        <source>Handwritten digits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ResNet-18 (untrained)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ResNet-50 (untrained)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Character LSTM (untrained)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut out a person</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SourceResults</name>
    <message numerus="yes">
        <source>%Ln frame(s)</source>
        <translation>
            <numerusform>%Ln frame</numerusform>
            <numerusform>%Ln frames</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 frames/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 images/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>frame age %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 unreadable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>second model&apos;s batch: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 skipped</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SweepPlot</name>
    <message>
        <source>Not measured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>batch %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 items/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 tokens/s</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TensorPreview</name>
    <message>
        <source>Channel %1: %2 to %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 … %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ± %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zeros</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NaN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Infinite</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Units</name>
    <message>
        <source>%1 B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 KiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 GiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 TiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 µs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Workspace</name>
    <message>
        <source>%1 (old version %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 up to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (edit %2)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>arenascope::ActivationsPanel</name>
    <message>
        <source>Seeded inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run on an image or .npy…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose an input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First NaN or infinity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no activations until the model compiles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tensors inside a body cannot be looked at.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a node to see what it gives.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running up to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This tensor is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for a NaN or an infinity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No tensor has a NaN or an infinity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first NaN or infinity is in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing with %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 agree: their outputs are %3 apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 differ by %3, but at no node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 agree layer by layer. Rounding to integers puts their outputs %3 apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First difference from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 first differ at %3, by %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the smallest part…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the smallest part that shows it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ONNX model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reducing the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1, with its inputs beside it. Nodes: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The difference is within rounding, so nothing was saved.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>arenascope::ActivityBar</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>arenascope::AdviceList</name>
    <message>
        <source>Looking for advice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each click selects the next node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simplify</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optimise…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>arenascope::AgainstField</name>
    <message>
        <source>Values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing else</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threads</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>arenascope::ArenaMap</name>
    <message>
        <source>%1 at offset %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>step %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>steps %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>step</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>arenascope::BackendMenu</name>
    <message>
        <source>Back end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not usable: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies in %1, which is faster and less exact.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>arenascope::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>arenascope::BenchmarkPage</name>
    <message>
        <source>Sweep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changing batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roofline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>arenascope::BudgetField</name>
    <message>
        <source>ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p%L1 (ms)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Latency budget (ms)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Budget</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>arenascope::CapacityView</name>
    <message>
        <source>Streams</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dots were played; lines are estimates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a video…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a video</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a folder of photos</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use seeded inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts decoding and the recipe too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random arrivals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>frames/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workers busy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames late</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding the capacity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Benchmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting the results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p%L1 from a frame&apos;s arrival to its result (ms)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each way to share the cores is timed, and the best is played.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play a load to see whether it stays within the budget, and how much more would.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So far: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where a frame&apos;s time goes, at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where a frame&apos;s time goes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decoding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preparing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>arenascope::Comparer</name>
    <message>
        <source>Comparing with %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timing both models</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>arenascope::DataButton</name>
    <message>
        <source>A folder of photos or of .npz files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An Ultralytics or COCO label file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels (*.yaml *.yml *.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The label file&apos;s photos are elsewhere…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The masks are elsewhere…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose photos</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Photos: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a folder of photos</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>arenascope::Editor</name>
    <message>
        <source>Checking the recipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix or open sizes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A number fixes a size, and a name opens it:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set metadata</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write KEY=VALUE. With no value, the entry is removed:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simplifying has changed %1. Undo that, and remove the node first.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>arenascope::EditsPanel</name>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edits, not saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as ONNX</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ONNX model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its outputs agree with the original&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>arenascope::FactList</name>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>arenascope::FetchDialog</name>
    <message>
        <source>Get a model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready to run on the camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From Hugging Face</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled. What has arrived is kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repository</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>owner/repository</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This repository has several models. Choose one, and press Get.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting %1 s, as the server asks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs an ONNX or TFLite file, or the safetensors of a ResNet-18 or ResNet-50. Its page gives its licence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try the built-in sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model could not be downloaded: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>arenascope::Focus</name>
    <message>
        <source>slow motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>step %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 alive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no arena until the model compiles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Planning memory…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>arenascope::Gallery</name>
    <message>
        <source>Gallery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter by name or result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sort</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By boxes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By similarity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reverse the order</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln image(s)</source>
        <translation>
            <numerusform>%Ln image</numerusform>
            <numerusform>%Ln images</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each class…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worst first</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>arenascope::GalleryModel</name>
    <message>
        <source>error</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>arenascope::GatePanel</name>
    <message>
        <source>Latency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Judge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limit (%)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>arenascope::GraphPage</name>
    <message>
        <source>Arena</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has the same graph and weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%4 has %1 added, %2 removed and %3 changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop comparing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting the graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Advice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No advice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Advice (%1)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>arenascope::GraphTools</name>
    <message>
        <source>Find node, tensor or operator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trace: off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trace: feeders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trace: followers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Highlight all that feeds the selection, or all that follows it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optimised</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln found</source>
        <translation>
            <numerusform>%Ln found</numerusform>
            <numerusform>%Ln found</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a node</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>arenascope::GraphView</name>
    <message>
        <source>Graph</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>arenascope::Histogram</name>
    <message>
        <source>Histogram</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>arenascope::InputSizesDialog</name>
    <message>
        <source>Input sizes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An empty field keeps what the model declares.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open dimensions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a size, such as 224</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole shapes, such as 1x3x224x224</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sizes that a run computes from values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size cap</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>arenascope::LayerList</name>
    <message>
        <source>float</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What each layer costs in int8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick it to keep it in float in the next run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What each layer costs in int8 will be here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1% error</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>arenascope::LayersPanel</name>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>arenascope::LivePage</name>
    <message>
        <source>Retry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recipe: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused while a measurement has the processor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+P</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snapshot…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recipe: %1 (a guess)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This recipe is not in use: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the one in use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>arenascope::LiveSaver</name>
    <message>
        <source>Saving %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln row(s) to %1</source>
        <translation>
            <numerusform>Saved %Ln row to %1</numerusform>
            <numerusform>Saved %Ln rows to %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Saved the last %Ln row(s) to %1</source>
        <translation>
            <numerusform>Saved the last %Ln row to %1</numerusform>
            <numerusform>Saved the last %Ln rows to %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON Lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a snapshot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the recipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record a video</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MPEG-4 video</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matroska video</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AVI video</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recording %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No frame came, so %1 was not written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln frame(s) to %1</source>
        <translation>
            <numerusform>Saved %Ln frame to %1</numerusform>
            <numerusform>Saved %Ln frames to %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The earliest rows are being lost. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The saved file leaves out the frames that were skipped: %1, from frame %2. For every row, play the video from its start and save again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The saved file lacks the rows that the temporary file could not take: %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>arenascope::LiveView</name>
    <message>
        <source>Latency per batch (ms)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the model sees</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time per frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score threshold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save results…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay batches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opens the second model on the Benchmark page, with the batch sizes that it has had here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its input, as a picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chart of latency</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>arenascope::MachineChoice</name>
    <message>
        <source>This machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connecting to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copying the command line to %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>arenascope::MachineMenu</name>
    <message>
        <source>Machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where sweeps, capacity runs and profiles are measured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another host…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its name as ssh takes it, such as me@server:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 lacks this version of arenascope-cli. Copy it into ~/%2 there?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>arenascope::MainWindow</name>
    <message>
        <source>Arenascope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Benchmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (untrained) – Arenascope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 – Arenascope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compiling was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input sizes…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a &amp;sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy as command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear this list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+=</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Actual size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fit the graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+9</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Sweep batch sizes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run on the &amp;camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run on a &amp;folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;ancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Input sizes…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Arenascope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Arenascope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This model cannot run: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its %1 of weights have not been read. To plan or run it, compile it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare &amp;with…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fi&amp;nd in the graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fo&amp;ld everything</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+[</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Unfold everything</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export the graph as written…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Get a model…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (machine-translated)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language changes at the next start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Run and time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closing %1 loses all its results. Save its sweep first?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its file has changed since, so it cannot run. Its results stay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Previous model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+Tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;lose the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;as ONNX…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optimise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closing %1 loses its unsaved results.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This page runs on this machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare with an open &amp;model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo the last edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sa&amp;ve the project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the pro&amp;ject as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No&amp;tes…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wr&amp;ite a report…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on where you left off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Present on the full screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This &amp;system, for a bug report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locate it…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These results are of %1, which is not there. Open any model, and then the results.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arenascope project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They are saved with the project, and go into its report.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Web page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This loses the unsaved results of %1. Live&apos;s rows and changing batches are not part of a project: save them on their pages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is unsaved work on %1. Save the project first?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 exists. To replace it, give its whole name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workspace of %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>arenascope::MemoryPage</name>
    <message>
        <source>What makes the peak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address against step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blue: activations · violet: scratch · orange: selected · line: cursor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arena</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The one block that holds every activation and scratch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower bound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most that is alive at once: no plan needs less</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without reuse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If every buffer had memory of its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As held for running, after packing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alive at the cursor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selected: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory while the batch changes (MiB)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>move the Batch slider</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who holds memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heap calls per run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls of malloc and its kin during the first run, on every thread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every batch up to this one runs with no allocation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Planned up to batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No batch fits in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Largest batch in %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Window, libraries, the rest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free on the card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As its driver reports it, with every process counted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which arena</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The card&apos;s arena</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host&apos;s arena</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For the host&apos;s arena, inputs and outputs together</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host arena</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device arena</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free of the card&apos;s %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Largest batch in %1 on the host: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A language model&apos;s keys and values, at the largest batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cache of %1 tokens, in place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cache of %1 tokens, copied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2: Live and each timed run have their own.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>arenascope::Minimap</name>
    <message>
        <source>Map of the graph</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>arenascope::ModelSwitcher</name>
    <message>
        <source>Switch to another open model, or close one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>arenascope::Navigator</name>
    <message>
        <source>Laying out the graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Laying out the steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Laying out %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>arenascope::OptimisePage</name>
    <message>
        <source>points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>May lose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make it faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only score it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot make a temporary folder: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the int8 model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ONNX model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each model appears here once it has been timed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose photos, and press Make it faster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working. The scores change until every photo has been seen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes an int8 model from your photos, and proves on others what it gains and loses. Labels are optional.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scored on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calibrated on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>judged on %1 others</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optimise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the photos</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>arenascope::Page</name>
    <message numerus="yes">
        <source>%n core(s)</source>
        <translation>
            <numerusform>%n core</numerusform>
            <numerusform>%n cores</numerusform>
        </translation>
    </message>
    <message>
        <source>about %1 left</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>arenascope::Playback</name>
    <message>
        <source>Live on %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>arenascope::PointCard</name>
    <message>
        <source>Samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch %1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ms, by sample</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>arenascope::ProfileView</name>
    <message>
        <source>Save a Perfetto trace…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the trace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By operator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each step (GFLOP/s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profiling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Benchmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving the trace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No profile yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profile the model to time each step, with the back end, threads and batch of the top bar.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the card, upload takes %1, compute %2 and download %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Batch %1 takes %2, and %3 with the profiler on; the steps&apos; medians over %Ln run(s) add up to %4.</source>
        <translation>
            <numerusform>Batch %1 takes %2, and %3 with the profiler on; the steps&apos; medians over %Ln run add up to %4.</numerusform>
            <numerusform>Batch %1 takes %2, and %3 with the profiler on; the steps&apos; medians over %Ln runs add up to %4.</numerusform>
        </translation>
    </message>
    <message>
        <source>By operator, in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a larger dot takes more time</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>arenascope::ProjectKeeper</name>
    <message>
        <source>Opening %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has changed since it was saved. Its earlier results are under “old version” in the list of models.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workspace cannot be kept for the next start: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A model of the project cannot be opened. Its results are kept. %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>arenascope::RecipeEditor</name>
    <message>
        <source>Start from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a recipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recipes (*.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one number, or one for each of three channels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crop the centre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Letterbox</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pad right and below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a share, such as 224/256.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Padding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a grey from 0 to 255.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resizing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bilinear (Pillow)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bicubic (Pillow)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linear (OpenCV)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Channels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a number, such as 1/255. A pixel becomes (value × scale − mean) / deviation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By the input&apos;s shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Channels first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Channels last</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a height and a width, such as 480×640. Only a model that leaves them open uses them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a whole number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Embedding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classes listed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready-made</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>YOLOv8 and later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the IoU, from 0 to 1, above which the weaker of two boxes goes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most boxes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List some of left, top, right, bottom, class, score, x, y, z and skip, or nothing for the usual order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The usual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fractions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels (*.txt *.json *.names)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A photo with which each embedding is compared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On each box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its recipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Margin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the share of the box&apos;s size that is added on each side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eyes level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Face template</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep each image&apos;s shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stretch, then crop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the short side, and the most that the long one may be, such as 800, 1333.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiple of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the whole number of which each side is a multiple.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crop as in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One class (softmax)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several classes (sigmoid)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>YOLOv8 and later, rotated</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>arenascope::RecipeForm</name>
    <message>
        <source>%1 cannot be “%2”. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>custom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>arenascope::RecipeKeeper</name>
    <message>
        <source>Reading the recipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>custom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, edited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second model: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>arenascope::ReplayView</name>
    <message>
        <source>Strategy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Latency per batch (ms)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>median, with any rebinding and padding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playing the sequence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Benchmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play sequence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No sequence played yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>batch %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>arena runs every size in one plan, rebind plans again at each change, buckets pads to a power of two, and padded to the largest batch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is fastest on this sequence, at %2; %3 takes %4 times as long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>arenascope::RivalMenu</name>
    <message>
        <source>Side by side with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>arenascope::ScoreboardView</name>
    <message>
        <source>Precision (%) against recall (%), at an IoU of 0.5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy against latency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confusions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Precision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show on the graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Photos</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>may lose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ms at batch %1 on %2; the area is the file&apos;s size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%) against latency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 alike</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed answers: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The worst photos</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>arenascope::Session</name>
    <message>
        <source>Opening %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working out shapes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compiling for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run failed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Editing the model</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>arenascope::SidePanel</name>
    <message>
        <source>Input sizes…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>arenascope::SourceBar</name>
    <message>
        <source>Camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Image or video…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run on an image or a video</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stream…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run on a folder of images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run on a stream</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stream&apos;s address, such as rtsp://host/path or http://host/video</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for cameras</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for cameras…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None found; try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The camera&apos;s default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Camera: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>arenascope::StageView</name>
    <message>
        <source>Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arenascope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One frame back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place in the video</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Present</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the whole screen (F11, or a double click)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Masks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The background of masks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Captions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steady boxes and points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for the first frame…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a camera, a folder, an image, a video or a stream above, or drop a file here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>frame %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This image cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>arenascope::SweepForm</name>
    <message>
        <source>Batch sizes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New processes for each point. One measures its memory; take %1 for results that arenascope-cli compare is to judge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time for each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trials</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>arenascope::SweepTable</name>
    <message>
        <source>Relative error against cpu-plain: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>arenascope::SweepView</name>
    <message>
        <source>Choose an input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open results…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HTML report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use an image or .npy…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use seeded inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting the sweep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Benchmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch %1 failed: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %1; up to %2 s left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving the results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting the results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start sweep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The charts fill in as each setting is measured.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a sweep to find the setting to deploy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So far: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results (*.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sweep&apos;s results have not been saved. Save them first?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, earlier</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>arenascope::TopBar</name>
    <message>
        <source>untrained</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its weights are seeded: right for timing, useless for predicting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run on seeded inputs, and time each node</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>arenascope::WeightPanel</name>
    <message>
        <source>Weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as .npy…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NumPy array</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading a weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving a weight</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>arenascope::Welcome</name>
    <message>
        <source>See a model&apos;s graph, memory and speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get a model…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open an ONNX, TFLite or MXNet model, or drop one on this window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on where you left off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Built in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or try one. It is downloaded, and runs on your camera or on a short clip.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>

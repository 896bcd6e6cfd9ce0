<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>BoxText</name>
    <message>
        <source>scalar</source>
        <translation>标量</translation>
    </message>
    <message>
        <source>input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>nothing makes this output</source>
        <translation>没有节点产生此输出</translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s)</source>
        <translation>
            <numerusform>%Ln 个节点</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 weights</source>
        <translation>%1 权重</translation>
    </message>
    <message numerus="yes">
        <source>%Ln fault(s) inside</source>
        <translation>
            <numerusform>内有 %Ln 处错误</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy to the card</source>
        <translation>复制到显卡</translation>
    </message>
    <message>
        <source>Copy to the host</source>
        <translation>复制到主机</translation>
    </message>
    <message>
        <source>MAC</source>
        <translation>MAC</translation>
    </message>
    <message>
        <source>%1 inputs</source>
        <translation>%1 个输入</translation>
    </message>
    <message>
        <source>%1 outputs</source>
        <translation>%1 个输出</translation>
    </message>
</context>
<context>
    <name>CapacityPlot</name>
    <message>
        <source>budget</source>
        <translation>预算</translation>
    </message>
    <message>
        <source>you need</source>
        <translation>所需</translation>
    </message>
    <message>
        <source>Streams</source>
        <translation>视频流</translation>
    </message>
    <message>
        <source>Arrivals a second</source>
        <translation>每秒到达数</translation>
    </message>
    <message>
        <source>Not measured</source>
        <translation>未测量</translation>
    </message>
    <message>
        <source>the queueing model&apos;s estimate</source>
        <translation>排队模型的估计</translation>
    </message>
</context>
<context>
    <name>Colouring</name>
    <message>
        <source>Layer</source>
        <translation>层</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>激活</translation>
    </message>
    <message>
        <source>Pooling</source>
        <translation>池化</translation>
    </message>
    <message>
        <source>Normalisation</source>
        <translation>归一化</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Colour: operator</source>
        <translation>着色：算子</translation>
    </message>
    <message>
        <source>Colour: time</source>
        <translation>着色：耗时</translation>
    </message>
    <message>
        <source>Colour: memory</source>
        <translation>着色：内存</translation>
    </message>
    <message>
        <source>Colour: MACs</source>
        <translation>着色：MAC 数</translation>
    </message>
    <message>
        <source>Colour: back end</source>
        <translation>着色：后端</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>written at batch 1</source>
        <translation>批大小为 1 时的写入量</translation>
    </message>
    <message>
        <source>at batch 1</source>
        <translation>批大小为 1 时</translation>
    </message>
    <message>
        <source>Press Run to time the model&apos;s nodes.</source>
        <translation>点击“运行”以测量模型各节点的耗时。</translation>
    </message>
    <message>
        <source>fused</source>
        <translation>已融合</translation>
    </message>
    <message>
        <source>no step</source>
        <translation>无步骤</translation>
    </message>
    <message>
        <source>Only the compiled model&apos;s own nodes have back ends.</source>
        <translation>只有已编译模型自身的节点才有后端。</translation>
    </message>
    <message>
        <source>part %1</source>
        <translation>分区 %1</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message numerus="yes">
        <source>median of %Ln run(s) at batch %1, ±%2</source>
        <translation>
            <numerusform>批大小 %1 下 %Ln 次运行的中位数，±%2</numerusform>
        </translation>
    </message>
    <message>
        <source>Colour: precision</source>
        <translation>着色：精度</translation>
    </message>
    <message>
        <source>Only the compiled model&apos;s own nodes have a precision.</source>
        <translation>只有已编译模型自身的节点才有精度。</translation>
    </message>
    <message>
        <source>Colour: int8 error</source>
        <translation>颜色：int8 误差</translation>
    </message>
    <message>
        <source>Make the model faster on the Optimise page to measure its layers.</source>
        <translation>在“优化”页面加速模型后即可测得各层。</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>float</source>
        <translation>浮点</translation>
    </message>
    <message>
        <source>error in the outputs, with the layer alone in int8</source>
        <translation>仅该层为 int8 时的输出误差</translation>
    </message>
    <message>
        <source>more time in %1</source>
        <translation>%1 多用的时间</translation>
    </message>
    <message>
        <source>nodes that have changed or gone</source>
        <translation>已更改或已删除的节点</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>&apos;{}&apos; cannot be the name of a model</source>
        <translation>“{}”不能用作模型名称</translation>
    </message>
    <message>
        <source>&apos;{}&apos; has more than {} axes</source>
        <translation>“{}”的轴超过 {} 个</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is given twice</source>
        <translation>“{}”被指定了两次</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a batch size; give whole numbers from 1 up, as in 1,2,4 or 1-8</source>
        <translation>“{}”不是批大小；请输入不小于 1 的整数，如 1,2,4 或 1-8</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a list of names with commas between them</source>
        <translation>“{}”不是以逗号分隔的名称列表</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a number from 0 to 1</source>
        <translation>“{}”不是 0 到 1 之间的数</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a number of seconds, such as 0.5</source>
        <translation>“{}”不是秒数（如 0.5）</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a percentage, such as 5%</source>
        <translation>“{}”不是百分比（如 5%）</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a shape, such as 1x3x224x224</source>
        <translation>“{}”不是形状（如 1x3x224x224）</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a strategy: use arena, rebind, buckets or padded</source>
        <translation>“{}”不是策略名称：请使用 arena、rebind、buckets 或 padded</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a theme: use system, light or dark</source>
        <translation>“{}”不是主题名称：请使用 system、light 或 dark</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a time with its unit, such as 20ms</source>
        <translation>“{}”不是带单位的时间（如 20ms）</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a whole number from 0 up</source>
        <translation>“{}”不是非负整数</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a whole number from 1 up</source>
        <translation>“{}”不是正整数</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not an amount of memory, such as 512MiB or 2GB</source>
        <translation>“{}”不是内存大小（如 512MiB 或 2GB）</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not written as KEY=VALUE</source>
        <translation>“{}”不符合 KEY=VALUE 格式</translation>
    </message>
    <message>
        <source>&apos;{}&apos; names no dimension; write it as in sequence=128</source>
        <translation>“{}”未指明维度；请写成 sequence=128 的形式</translation>
    </message>
    <message>
        <source>&apos;{}&apos; sets an input that already has a shape</source>
        <translation>“{}”设置的输入已经指定了形状</translation>
    </message>
    <message>
        <source>--epoch and --params both choose the weights; give only one</source>
        <translation>--epoch 和 --params 都用于选择权重；请只指定其中一个</translation>
    </message>
    <message>
        <source>--screenshot needs a file&apos;s name</source>
        <translation>--screenshot 需要文件名</translation>
    </message>
    <message>
        <source>--{} needs a MODEL</source>
        <translation>--{} 需要指定 MODEL</translation>
    </message>
    <message>
        <source>CUDA cannot be used until the program is restarted, after this error: {}</source>
        <translation>发生以下错误后，须重启程序才能再使用 CUDA：{}</translation>
    </message>
    <message>
        <source>Camera frames</source>
        <translation>摄像头帧</translation>
    </message>
    <message>
        <source>DFT needs a scalar, not the shape {}</source>
        <translation>DFT 需要标量，而不是形状 {}</translation>
    </message>
    <message>
        <source>Gemm of integers is only supported with alpha and beta of 1</source>
        <translation>整数 Gemm 仅支持 alpha 和 beta 均为 1 的情况</translation>
    </message>
    <message>
        <source>K has {} elements, but must have one</source>
        <translation>K 有 {} 个元素，但必须只有一个</translation>
    </message>
    <message>
        <source>MaxPool must give its values as well as its indices</source>
        <translation>MaxPool 输出索引时必须同时输出值</translation>
    </message>
    <message>
        <source>No setting can be recommended.</source>
        <translation>没有可推荐的配置。</translation>
    </message>
    <message>
        <source>No setting meets the budget.</source>
        <translation>没有配置满足预算。</translation>
    </message>
    <message>
        <source>ONNX Runtime was not found; set ARENASCOPE_ONNXRUNTIME to its library</source>
        <translation>未找到 ONNX Runtime；请将 ARENASCOPE_ONNXRUNTIME 设为其库文件的路径</translation>
    </message>
    <message>
        <source>ONNX Runtime {} runs it with its {} provider</source>
        <translation>由 ONNX Runtime {} 通过其 {} 提供程序运行</translation>
    </message>
    <message>
        <source>ONNX Runtime: {}</source>
        <translation>ONNX Runtime：{}</translation>
    </message>
    <message>
        <source>ONNX has no operator for {}</source>
        <translation>ONNX 没有与 {} 对应的算子</translation>
    </message>
    <message>
        <source>PRelu from before opset 7 is not supported; upgrade the model with ONNX&apos;s version converter</source>
        <translation>不支持算子集 7 之前的 PRelu；请用 ONNX 的版本转换器升级模型</translation>
    </message>
    <message>
        <source>Resize needs either scales or sizes</source>
        <translation>Resize 需要 scales 或 sizes 二者之一</translation>
    </message>
    <message>
        <source>Scan from opset 8 is not supported; upgrade the model with ONNX&apos;s version converter</source>
        <translation>不支持算子集 8 的 Scan；请用 ONNX 的版本转换器升级模型</translation>
    </message>
    <message>
        <source>Scan&apos;s axes or directions do not match its {} scanned tensors</source>
        <translation>Scan 的轴或方向与其扫描的 {} 个张量不匹配</translation>
    </message>
    <message>
        <source>Split must name all of its outputs</source>
        <translation>Split 的所有输出都必须有名称</translation>
    </message>
    <message>
        <source>Squeeze names no axes, so an extent of {} must be at least {}</source>
        <translation>Squeeze 未指定轴，因此轴长 {} 必须至少为 {}</translation>
    </message>
    <message>
        <source>TensorRT takes no node of this model, so a run would time only other providers; use onnxruntime with provider=CUDA for that</source>
        <translation>TensorRT 不接管此模型的任何节点，运行时测到的只会是其他提供程序的耗时；如有此需要，请使用 onnxruntime 并设置 provider=CUDA</translation>
    </message>
    <message>
        <source>TensorRT takes none of it, so ONNX Runtime {} runs it with its CUDA and CPU providers</source>
        <translation>TensorRT 不接管其中任何部分，因此由 ONNX Runtime {} 通过其 CUDA 和 CPU 提供程序运行</translation>
    </message>
    <message>
        <source>TensorRT took {} s to build; its engines are in {}</source>
        <translation>TensorRT 构建耗时 {} s；其引擎保存在 {}</translation>
    </message>
    <message>
        <source>TensorRT {} runs what it supports, and ONNX Runtime {} any rest, with its CUDA and CPU providers</source>
        <translation>TensorRT {} 运行它支持的部分，其余由 ONNX Runtime {} 通过其 CUDA 和 CPU 提供程序运行</translation>
    </message>
    <message>
        <source>Video frames</source>
        <translation>视频帧</translation>
    </message>
    <message>
        <source>Within the noise it ties with batch {} ({}).</source>
        <translation>在噪声范围内，它与批大小 {}（{}）持平。</translation>
    </message>
    <message>
        <source>Within the noise it ties with {} settings, such as batch {} ({}).</source>
        <translation>在噪声范围内，它与 {} 个配置持平，如批大小 {}（{}）。</translation>
    </message>
    <message>
        <source>a .npy file cannot hold {}</source>
        <translation>.npy 文件无法存储 {}</translation>
    </message>
    <message>
        <source>a CPU quota of {} cores can pause a run</source>
        <translation>CPU 配额为 {} 核，可能使运行暂停</translation>
    </message>
    <message>
        <source>a Constant needs one value and one output</source>
        <translation>Constant 需要一个值和一个输出</translation>
    </message>
    <message>
        <source>a batch of {} cannot be measured</source>
        <translation>无法测量批大小 {}</translation>
    </message>
    <message>
        <source>a body is not computed while loading</source>
        <translation>子图不会在加载时计算</translation>
    </message>
    <message>
        <source>a bound has {} elements, but must have {}</source>
        <translation>边界值有 {} 个元素，但必须有 {} 个</translation>
    </message>
    <message>
        <source>a box has {} numbers, but must have {}</source>
        <translation>检测框有 {} 个数值，但必须有 {} 个</translation>
    </message>
    <message>
        <source>a cache that past and present share is not supported</source>
        <translation>不支持 past 与 present 共用缓存</translation>
    </message>
    <message>
        <source>a camera is named by its number, as in camera:0</source>
        <translation>摄像头须用编号指定，如 camera:0</translation>
    </message>
    <message>
        <source>a carried value of Loop is missing</source>
        <translation>Loop 缺少一个循环携带值</translation>
    </message>
    <message>
        <source>a column has {} elements, but whole blocks have {}</source>
        <translation>一列有 {} 个元素，但完整的块共有 {} 个</translation>
    </message>
    <message>
        <source>a determinant needs a square, not {} rows of {}</source>
        <translation>行列式需要方阵，而不是 {} 行 {} 列的矩阵</translation>
    </message>
    <message>
        <source>a dimension is {}, but was planned for {} to {}</source>
        <translation>某个维度为 {}，但规划的范围是 {} 到 {}</translation>
    </message>
    <message>
        <source>a graph is exported as .svg or as .png</source>
        <translation>计算图只能导出为 .svg 或 .png</translation>
    </message>
    <message>
        <source>a graph of {} nodes</source>
        <translation>含 {} 个节点的计算图</translation>
    </message>
    <message>
        <source>a kernel&apos;s size, stride and dilation must be positive, not {}, {} and {}</source>
        <translation>卷积核的大小、步长和膨胀率必须为正数，而不是 {}、{} 和 {}</translation>
    </message>
    <message>
        <source>a later step moves these elements, in one pass</source>
        <translation>后续步骤会一次性搬移这些元素</translation>
    </message>
    <message>
        <source>a limit must have {} element, not {}</source>
        <translation>限值必须有 {} 个元素，而不是 {} 个</translation>
    </message>
    <message>
        <source>a list may have at most {} batch sizes</source>
        <translation>列表最多可包含 {} 个批大小</translation>
    </message>
    <message>
        <source>a listed model is one file, so --file is not for it</source>
        <translation>列表中的模型只有一个文件，因此 --file 不适用</translation>
    </message>
    <message>
        <source>a loop&apos;s value has grown to {}, past its cap of {}</source>
        <translation>循环中的值已增长到 {}，超过上限 {}</translation>
    </message>
    <message>
        <source>a mask of shape {} is not supported</source>
        <translation>不支持形状为 {} 的掩码</translation>
    </message>
    <message>
        <source>a number in the JSON is too large</source>
        <translation>JSON 中有数值过大</translation>
    </message>
    <message>
        <source>a pad of {} is below {}</source>
        <translation>填充量 {} 小于 {}</translation>
    </message>
    <message>
        <source>a part has {} elements, which is below {}</source>
        <translation>某一部分有 {} 个元素，少于 {} 个</translation>
    </message>
    <message>
        <source>a part of cuDNN cannot be loaded: {}</source>
        <translation>无法加载 cuDNN 的某个组件：{}</translation>
    </message>
    <message>
        <source>a plan for batches up to {} cannot become one for {}</source>
        <translation>最大批大小为 {} 的规划不能改用于批大小 {}</translation>
    </message>
    <message>
        <source>a quantised softmax over several axes is not supported</source>
        <translation>不支持跨多个轴的量化 softmax</translation>
    </message>
    <message>
        <source>a range from {} to {} in steps of {} has no end</source>
        <translation>从 {} 到 {}、步长为 {} 的范围没有终点</translation>
    </message>
    <message>
        <source>a range needs scalars, not the shape {}</source>
        <translation>范围需要标量，而不是形状 {}</translation>
    </message>
    <message>
        <source>a range&apos;s step is {}, but must be at least {}</source>
        <translation>范围的步长为 {}，但必须至少为 {}</translation>
    </message>
    <message>
        <source>a recipe in a model&apos;s metadata cannot name a file</source>
        <translation>模型元数据中的处理方案不能引用文件</translation>
    </message>
    <message>
        <source>a recording can only replace an ordinary file</source>
        <translation>录像只能覆盖普通文件</translation>
    </message>
    <message>
        <source>a recording&apos;s name must end in .mp4, .mkv or .avi</source>
        <translation>录像的文件名必须以 .mp4、.mkv 或 .avi 结尾</translation>
    </message>
    <message>
        <source>a reference photo is for a recipe that gives embeddings</source>
        <translation>参考照片仅适用于输出嵌入向量的处理方案</translation>
    </message>
    <message>
        <source>a replay may have at most {} runs</source>
        <translation>回放最多可包含 {} 次运行</translation>
    </message>
    <message>
        <source>a safetensors header may have at most {}</source>
        <translation>文件头过大：safetensors 文件头不能超过 {}</translation>
    </message>
    <message>
        <source>a scalar cannot be multiplied as a matrix</source>
        <translation>标量不能参与矩阵乘法</translation>
    </message>
    <message>
        <source>a scatter&apos;s mean of {} is not supported</source>
        <translation>不支持对 {} 做 scatter 均值归约</translation>
    </message>
    <message>
        <source>a second model takes the crops of boxes, and the recipe gives none</source>
        <translation>第二模型以检测框的裁剪图为输入，但处理方案不输出检测框</translation>
    </message>
    <message>
        <source>a sequence cannot be played {} times</source>
        <translation>序列不能回放 {} 次</translation>
    </message>
    <message>
        <source>a sequence&apos;s length is {}, but must be from 0 to {}</source>
        <translation>序列长度为 {}，但必须在 0 到 {} 之间</translation>
    </message>
    <message>
        <source>a setting failed in a process of its own: {}</source>
        <translation>某个配置在独立进程中运行失败：{}</translation>
    </message>
    <message>
        <source>a size that depends on data is found on the host</source>
        <translation>依赖数据的尺寸在主机上求得</translation>
    </message>
    <message>
        <source>a slice&apos;s starts, ends, axes and steps differ in length</source>
        <translation>切片的 starts、ends、axes 和 steps 长度不一致</translation>
    </message>
    <message>
        <source>a slice&apos;s step cannot be 0</source>
        <translation>切片的步长不能为 0</translation>
    </message>
    <message>
        <source>a sparse array has an index outside its shape</source>
        <translation>稀疏数组有索引超出其形状</translation>
    </message>
    <message>
        <source>a sparse array has fewer values than indices</source>
        <translation>稀疏数组的值少于索引</translation>
    </message>
    <message>
        <source>a sparse array has no axes</source>
        <translation>稀疏数组没有轴</translation>
    </message>
    <message>
        <source>a stream&apos;s address starts with one of {}</source>
        <translation>视频流地址须以下列之一开头：{}</translation>
    </message>
    <message>
        <source>a sweep was interrupted, so it may lack points</source>
        <translation>扫描曾被中断，可能缺少测量点</translation>
    </message>
    <message>
        <source>a symbol file may have at most {}</source>
        <translation>符号文件不能超过 {}</translation>
    </message>
    <message>
        <source>a table of buffers may have at most {}</source>
        <translation>缓冲区表不能超过 {}</translation>
    </message>
    <message>
        <source>a tensor of shape {} lists {} elements</source>
        <translation>形状为 {} 的张量列出了 {} 个元素</translation>
    </message>
    <message>
        <source>a tensor on the card may have at most {} elements</source>
        <translation>显卡上的张量最多可有 {} 个元素</translation>
    </message>
    <message>
        <source>a turn of the loop changes {} into {}; only the extents may change</source>
        <translation>循环的一次迭代将 {} 变为 {}；只有轴长可以改变</translation>
    </message>
    <message>
        <source>a video cannot have {} frames a second</source>
        <translation>视频帧率不能为每秒 {} 帧</translation>
    </message>
    <message>
        <source>a view of its input, so it has nothing to do</source>
        <translation>只是其输入的视图，无需任何操作</translation>
    </message>
    <message>
        <source>a window&apos;s size cannot be {}</source>
        <translation>窗口大小不能为 {}</translation>
    </message>
    <message>
        <source>an ONNX file can hold at most 2 GiB, and this one has {}; export it with external data</source>
        <translation>ONNX 文件不能超过 2 GiB，而此文件有 {}；请以外部数据方式导出</translation>
    </message>
    <message>
        <source>an ONNX file can hold at most 2 GiB, and this one would have {}</source>
        <translation>ONNX 文件不能超过 2 GiB，而此文件将达到 {}</translation>
    </message>
    <message>
        <source>an array claims {} axes; the limit is {}</source>
        <translation>某个数组声明了 {} 个轴；上限为 {}</translation>
    </message>
    <message>
        <source>an array has the unknown storage type {}</source>
        <translation>某个数组的存储类型 {} 未知</translation>
    </message>
    <message>
        <source>an extent cannot be split into {} and {}</source>
        <translation>轴长无法拆分为 {} 和 {}</translation>
    </message>
    <message>
        <source>an extent has grown to {}, past its cap of {}</source>
        <translation>轴长已增长到 {}，超过上限 {}</translation>
    </message>
    <message>
        <source>an extent of {} cannot be broadcast to {}</source>
        <translation>轴长 {} 无法广播到 {}</translation>
    </message>
    <message>
        <source>an extent of {} cannot be split into {} equal parts</source>
        <translation>轴长 {} 无法均分为 {} 份</translation>
    </message>
    <message>
        <source>an extent of {} is squeezed, but is not {}</source>
        <translation>被压缩的轴长度为 {}，而不是 {}</translation>
    </message>
    <message>
        <source>an input from a file has its sizes, so no dimension can be swept</source>
        <translation>来自文件的输入尺寸已定，因此无法扫描任何维度</translation>
    </message>
    <message>
        <source>an input has an extent of {}, not {}</source>
        <translation>某个输入的轴长为 {}，而不是 {}</translation>
    </message>
    <message>
        <source>an input of {} elements cannot be resized to {} or more</source>
        <translation>含 {} 个元素的输入无法缩放到 {} 个或更多元素</translation>
    </message>
    <message>
        <source>an input or a head is not of the form [node, output]</source>
        <translation>某个 inputs 或 heads 项不符合 [node, output] 格式</translation>
    </message>
    <message>
        <source>animated {} images are not supported; convert it to JPEG or PNG</source>
        <translation>不支持 {} 动图；请转换为 JPEG 或 PNG</translation>
    </message>
    <message>
        <source>another program is using the camera at {}</source>
        <translation>其他程序正在使用摄像头 {}</translation>
    </message>
    <message>
        <source>arena</source>
        <translation>内存池</translation>
    </message>
    <message>
        <source>attention reads its operands where they lie</source>
        <translation>注意力计算原地读取其操作数</translation>
    </message>
    <message>
        <source>attribute {} has the wrong type: {}</source>
        <translation>属性 {} 的类型错误：{}</translation>
    </message>
    <message>
        <source>attribute {} is missing</source>
        <translation>缺少属性 {}</translation>
    </message>
    <message>
        <source>attribute {} is not supported</source>
        <translation>不支持属性 {}</translation>
    </message>
    <message>
        <source>attribute {} is of a kind that cannot be written</source>
        <translation>属性 {} 的类型无法写出</translation>
    </message>
    <message>
        <source>attribute {} is {}, but must have {} numbers</source>
        <translation>属性 {} 为 {}，但必须包含 {} 个数值</translation>
    </message>
    <message>
        <source>attribute {} is {}, which is not supported</source>
        <translation>属性 {} 为 {}，不支持该值</translation>
    </message>
    <message>
        <source>attribute {} names the unknown type {}</source>
        <translation>属性 {} 指定了未知类型 {}</translation>
    </message>
    <message>
        <source>axes with the same label have extents of {} and {}</source>
        <translation>标签相同的轴长度不一致：{} 和 {}</translation>
    </message>
    <message>
        <source>axis {} does not exist in a tensor with {} axes</source>
        <translation>轴 {} 不存在，该张量只有 {} 个轴</translation>
    </message>
    <message>
        <source>axis {} has no elements to pad with</source>
        <translation>轴 {} 没有可用于填充的元素</translation>
    </message>
    <message>
        <source>axis {} is named twice</source>
        <translation>轴 {} 被指定了两次</translation>
    </message>
    <message>
        <source>axis {} of input {} is {}, but must be {}</source>
        <translation>输入 {1} 的轴 {0} 长度为 {2}，但必须为 {3}</translation>
    </message>
    <message>
        <source>blocks of {} do not fit an image of {}</source>
        <translation>尺寸为 {} 的块与尺寸为 {} 的图像不匹配</translation>
    </message>
    <message>
        <source>buffer {} ends at step {}, before it starts at step {}</source>
        <translation>缓冲区 {} 在步骤 {} 结束，早于其起始步骤 {}</translation>
    </message>
    <message>
        <source>buffer {} ends before it starts</source>
        <translation>缓冲区 {} 的结束早于开始</translation>
    </message>
    <message>
        <source>buffer {} reaches past the end of the arena</source>
        <translation>缓冲区 {} 超出了内存池的末尾</translation>
    </message>
    <message>
        <source>buffers {} and {} overlap at step {}</source>
        <translation>缓冲区 {} 和 {} 在步骤 {} 重叠</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>cannot encode the picture as PNG</source>
        <translation>无法将图像编码为 PNG</translation>
    </message>
    <message>
        <source>cannot encode the picture: {}</source>
        <translation>无法编码图像：{}</translation>
    </message>
    <message>
        <source>cannot list the folder: {}</source>
        <translation>无法列出文件夹内容：{}</translation>
    </message>
    <message>
        <source>cannot load ONNX Runtime: {}</source>
        <translation>无法加载 ONNX Runtime：{}</translation>
    </message>
    <message>
        <source>cannot load the image and video decoders: {}</source>
        <translation>无法加载图像和视频解码器：{}</translation>
    </message>
    <message>
        <source>cannot make the temporary folder {}</source>
        <translation>无法创建临时文件夹 {}</translation>
    </message>
    <message>
        <source>cannot open the camera at {}: {}</source>
        <translation>无法打开摄像头 {}：{}</translation>
    </message>
    <message>
        <source>cannot open the file: {}</source>
        <translation>无法打开文件：{}</translation>
    </message>
    <message>
        <source>cannot read the file: {}</source>
        <translation>无法读取文件：{}</translation>
    </message>
    <message>
        <source>cannot start a video of {}×{} pixels in this file</source>
        <translation>无法在此文件中创建 {}×{} 像素的视频</translation>
    </message>
    <message>
        <source>cannot start the threads: {}</source>
        <translation>无法启动线程：{}</translation>
    </message>
    <message>
        <source>cannot trust {}: {}; if your network has its own certificates, name their file in SSL_CERT_FILE</source>
        <translation>无法信任 {}：{}；如果所在网络使用自有证书，请用 SSL_CERT_FILE 指定证书文件</translation>
    </message>
    <message>
        <source>cannot write the file: {}</source>
        <translation>无法写入文件：{}</translation>
    </message>
    <message>
        <source>cannot write {}: {}; ARENASCOPE_CACHE chooses another folder for models</source>
        <translation>无法写入 {}：{}；可用 ARENASCOPE_CACHE 另选模型文件夹</translation>
    </message>
    <message>
        <source>class {} has neither a name nor a pair of an id and a name</source>
        <translation>类别 {} 既不是名称，也不是 id 与名称的二元组</translation>
    </message>
    <message>
        <source>clip is {}, but must be above 0</source>
        <translation>属性 clip 为 {}，但必须大于 0</translation>
    </message>
    <message>
        <source>computed while loading</source>
        <translation>已在加载时算出</translation>
    </message>
    <message>
        <source>could not allocate {} of memory</source>
        <translation>无法分配 {} 内存</translation>
    </message>
    <message>
        <source>cuBLAS has it</source>
        <translation>由 cuBLAS 提供</translation>
    </message>
    <message>
        <source>cuBLAS repeats a whole operand, or none of it</source>
        <translation>使用 cuBLAS 时，操作数只能整体重复或完全不重复</translation>
    </message>
    <message>
        <source>cuDNN has it</source>
        <translation>由 cuDNN 提供</translation>
    </message>
    <message>
        <source>cuDNN&apos;s GRU needs linear_before_reset</source>
        <translation>使用 cuDNN 的 GRU 需要 linear_before_reset</translation>
    </message>
    <message>
        <source>cuDNN&apos;s cells have no clipping, coupled gates or peepholes here</source>
        <translation>此处 cuDNN 的循环单元不支持截断、耦合门或窥孔连接</translation>
    </message>
    <message>
        <source>cuDNN&apos;s cells have only the usual activations</source>
        <translation>使用 cuDNN 的循环单元时只支持常规激活函数</translation>
    </message>
    <message>
        <source>cubic sampling is supported on up to three axes</source>
        <translation>三次插值采样最多支持三个轴</translation>
    </message>
    <message>
        <source>dimension {} cannot be {}</source>
        <translation>维度 {} 不能为 {}</translation>
    </message>
    <message>
        <source>dividing in {} is not supported</source>
        <translation>不支持以 {} 做除法</translation>
    </message>
    <message>
        <source>downloads need libcurl, which cannot be loaded: {}</source>
        <translation>下载需要 libcurl，但无法加载：{}</translation>
    </message>
    <message>
        <source>dropout is in training mode; export the model for inference</source>
        <translation>Dropout 处于训练模式；请以推理模式导出模型</translation>
    </message>
    <message>
        <source>dropped, since no output needs it</source>
        <translation>没有输出需要它，已丢弃</translation>
    </message>
    <message>
        <source>each head&apos;s scores stay in the cache, and nothing is moved</source>
        <translation>每个头的分数都留在缓存中，无需搬移数据</translation>
    </message>
    <message>
        <source>engine</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>engines cannot be kept in {}: {}; set ARENASCOPE_ENGINE_CACHE</source>
        <translation>无法将引擎保存到 {}：{}；请设置 ARENASCOPE_ENGINE_CACHE</translation>
    </message>
    <message>
        <source>extents of {} and {} cannot be joined side by side</source>
        <translation>轴长 {} 和 {} 无法并排拼接</translation>
    </message>
    <message>
        <source>falling back from {} to {} for {} and {} more nodes: {}</source>
        <translation>节点 {2} 及另外 {3} 个节点从 {0} 回退到 {1}：{4}</translation>
    </message>
    <message>
        <source>falling back from {} to {} for {}: {}</source>
        <translation>节点 {2} 从 {0} 回退到 {1}：{3}</translation>
    </message>
    <message>
        <source>frame {} cannot be decoded</source>
        <translation>无法解码第 {} 帧</translation>
    </message>
    <message>
        <source>fused into {}</source>
        <translation>已融合到 {}</translation>
    </message>
    <message>
        <source>graph_optimization cannot be &apos;{}&apos;; choose from {}</source>
        <translation>选项 graph_optimization 不能为“{}”；可选值为 {}</translation>
    </message>
    <message>
        <source>in the new results, {}</source>
        <translation>在新结果中，{}</translation>
    </message>
    <message>
        <source>in the old results, {}</source>
        <translation>在旧结果中，{}</translation>
    </message>
    <message>
        <source>index {} is outside an axis of {}</source>
        <translation>索引 {} 超出了长度为 {} 的轴</translation>
    </message>
    <message>
        <source>indices of shape {} do not fit data of shape {}</source>
        <translation>形状为 {} 的索引与形状为 {} 的数据不匹配</translation>
    </message>
    <message>
        <source>input {} decides a shape, and differs from what was compiled for</source>
        <translation>输入 {} 决定了某个形状，但与编译时的不同</translation>
    </message>
    <message>
        <source>input {} has shape {}, which is not that of images ({}, where C is 1 or 3)</source>
        <translation>输入 {} 的形状为 {}，不是图像的形状（{}，其中 C 为 1 或 3）</translation>
    </message>
    <message>
        <source>input {} has the batch on several axes</source>
        <translation>输入 {} 的多个轴都是批维度</translation>
    </message>
    <message>
        <source>input {} has the shape {}, which {} does not fit</source>
        <translation>输入 {} 的形状为 {}，{} 与之不匹配</translation>
    </message>
    <message>
        <source>input {} has the wrong element type</source>
        <translation>输入 {} 的元素类型错误</translation>
    </message>
    <message>
        <source>input {} has {} axes, but must have {}</source>
        <translation>输入 {} 有 {} 个轴，但必须有 {} 个</translation>
    </message>
    <message>
        <source>input {} has {} axes; the limit is {}</source>
        <translation>输入 {} 有 {} 个轴；上限为 {}</translation>
    </message>
    <message>
        <source>input {} is not a tensor</source>
        <translation>输入 {} 不是张量</translation>
    </message>
    <message>
        <source>input {} of {} is missing</source>
        <translation>缺少 {1} 的输入 {0}</translation>
    </message>
    <message>
        <source>input {} of {} must be known before a run on the card</source>
        <translation>在显卡上运行前，{1} 的输入 {0} 必须已知</translation>
    </message>
    <message>
        <source>input {} takes {}, but {} was given</source>
        <translation>输入 {} 需要 {}，但传入的是 {}</translation>
    </message>
    <message>
        <source>input {} was not given</source>
        <translation>未提供输入 {}</translation>
    </message>
    <message>
        <source>inputs and outputs</source>
        <translation>输入和输出</translation>
    </message>
    <message>
        <source>it depends on its own output</source>
        <translation>它依赖于自身的输出</translation>
    </message>
    <message>
        <source>it has another place among the outputs</source>
        <translation>它在输出中的位置变了</translation>
    </message>
    <message>
        <source>it is not in the cache, and --offline or HF_HUB_OFFLINE forbids downloads</source>
        <translation>缓存中没有该模型，且 --offline 或 HF_HUB_OFFLINE 禁止下载</translation>
    </message>
    <message>
        <source>it is now named {}</source>
        <translation>已更名为 {}</translation>
    </message>
    <message>
        <source>it only works out a shape, which the plan knows</source>
        <translation>它只用于计算形状，而该形状在规划时已知</translation>
    </message>
    <message>
        <source>it read {} tensors, and now reads {}</source>
        <translation>原先读取 {} 个张量，现在读取 {} 个</translation>
    </message>
    <message>
        <source>it reads {} in place of {}</source>
        <translation>改为读取 {}，而不是 {}</translation>
    </message>
    <message>
        <source>it runs on {}: {}</source>
        <translation>它在 {} 上运行：{}</translation>
    </message>
    <message>
        <source>it swaps rows and columns</source>
        <translation>它交换行与列</translation>
    </message>
    <message>
        <source>it will not be replaced: {}</source>
        <translation>不会覆盖该文件：{}</translation>
    </message>
    <message>
        <source>its elements are float32 and lie in rows</source>
        <translation>其元素为 float32，且按行存放</translation>
    </message>
    <message>
        <source>its inputs are written straight into its output</source>
        <translation>其输入被直接写入其输出</translation>
    </message>
    <message>
        <source>its output {} already exists</source>
        <translation>其输出 {} 已存在</translation>
    </message>
    <message>
        <source>its weights are constant, so they are packed once</source>
        <translation>其权重是常量，因此只需打包一次</translation>
    </message>
    <message>
        <source>its weights have other places among its inputs</source>
        <translation>其权重在输入中的位置变了</translation>
    </message>
    <message>
        <source>kernel_shape is {}, but the weights&apos; is {}</source>
        <translation>属性 kernel_shape 为 {}，但权重的卷积核形状为 {}</translation>
    </message>
    <message>
        <source>kernel_shape is {}, which does not fit an input of shape {}</source>
        <translation>属性 kernel_shape 为 {}，与形状为 {} 的输入不匹配</translation>
    </message>
    <message>
        <source>line {} is not UTF-8 text; save the file as UTF-8</source>
        <translation>第 {} 行不是 UTF-8 文本；请将文件保存为 UTF-8</translation>
    </message>
    <message>
        <source>line {} is not valid JSON</source>
        <translation>第 {} 行不是有效的 JSON</translation>
    </message>
    <message>
        <source>matrices of shape {} do not fit a grid with {} axes</source>
        <translation>形状为 {} 的矩阵与有 {} 个轴的网格不匹配</translation>
    </message>
    <message>
        <source>memory is short, so not all settings were alternated</source>
        <translation>内存不足，因此部分配置未交替测量</translation>
    </message>
    <message>
        <source>model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>moved in front of {}, which then has fewer pixels</source>
        <translation>已移到 {} 之前，使其处理的像素更少</translation>
    </message>
    <message>
        <source>name a repository on Hugging Face as owner/repository, or one of {}</source>
        <translation>请以 owner/repository 的形式指定 Hugging Face 仓库，或使用下列之一：{}</translation>
    </message>
    <message>
        <source>no NVIDIA driver is installed</source>
        <translation>未安装 NVIDIA 驱动程序</translation>
    </message>
    <message>
        <source>no camera is connected at {}; plug one in, or choose a folder of images</source>
        <translation>未在 {} 检测到摄像头；请接入摄像头，或选择图像文件夹</translation>
    </message>
    <message>
        <source>no frame was recorded</source>
        <translation>未录制到任何帧</translation>
    </message>
    <message>
        <source>no node reads the weight {}, of {}</source>
        <translation>没有节点读取权重 {}（{}）</translation>
    </message>
    <message>
        <source>no permission to use the camera at {}; join the group &quot;video&quot; and log in again</source>
        <translation>无权使用摄像头 {}；请加入“video”用户组后重新登录</translation>
    </message>
    <message>
        <source>no row names the columns id, lower, upper and size</source>
        <translation>没有一行包含列名 id、lower、upper 和 size</translation>
    </message>
    <message>
        <source>no setting is in both</source>
        <translation>两者没有共同的配置</translation>
    </message>
    <message>
        <source>no tensor can have the shape {}</source>
        <translation>张量的形状不能为 {}</translation>
    </message>
    <message>
        <source>no tuned kernel takes this node</source>
        <translation>没有适用于此节点的优化内核</translation>
    </message>
    <message>
        <source>node {} is a variable, and has no output {}</source>
        <translation>节点 {} 是变量，没有输出 {}</translation>
    </message>
    <message>
        <source>node {} is used before it is defined</source>
        <translation>节点 {} 在定义之前就被使用</translation>
    </message>
    <message>
        <source>node {} lacks its op, its name or its inputs</source>
        <translation>节点 {} 缺少 op、name 或 inputs</translation>
    </message>
    <message>
        <source>nothing makes its input {}</source>
        <translation>没有节点产生其输入 {}</translation>
    </message>
    <message>
        <source>nothing makes the output {}</source>
        <translation>没有节点产生输出 {}</translation>
    </message>
    <message>
        <source>nsize is {}, but must be odd</source>
        <translation>属性 nsize 为 {}，但必须是奇数</translation>
    </message>
    <message>
        <source>num_scan_inputs is {}, which does not fit the node</source>
        <translation>属性 num_scan_inputs 为 {}，与该节点不匹配</translation>
    </message>
    <message>
        <source>one branch gives {} and the other {}; they must have the same element type and number of axes</source>
        <translation>一个分支输出 {}，另一个输出 {}；两者的元素类型和轴数必须相同</translation>
    </message>
    <message>
        <source>one model has {} inputs, and the other {}</source>
        <translation>一个模型有 {} 个输入，另一个有 {} 个</translation>
    </message>
    <message>
        <source>one model has {} outputs, and the other {}</source>
        <translation>一个模型有 {} 个输出，另一个有 {} 个</translation>
    </message>
    <message>
        <source>only one model has the values of {}</source>
        <translation>只有一个模型含有 {} 的值</translation>
    </message>
    <message>
        <source>only what _contrib_quantize_v2 quantised can be dequantised</source>
        <translation>只有经 _contrib_quantize_v2 量化的数据才能反量化</translation>
    </message>
    <message>
        <source>opset 10&apos;s Resize cannot enlarge one axis and shrink another here</source>
        <translation>此处算子集 10 的 Resize 不能在放大一个轴的同时缩小另一个轴</translation>
    </message>
    <message>
        <source>our own kernel on the card</source>
        <translation>显卡上的自有内核</translation>
    </message>
    <message>
        <source>out of memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>output {} has no batch dimension, so the batch cannot be 0</source>
        <translation>输出 {} 没有批维度，因此批大小不能为 0</translation>
    </message>
    <message>
        <source>output {} has the wrong element type</source>
        <translation>输出 {} 的元素类型错误</translation>
    </message>
    <message>
        <source>output {} needs {} bytes, but has room for {}</source>
        <translation>输出 {} 需要 {} 字节，但只有 {} 字节的空间</translation>
    </message>
    <message>
        <source>output {} of {} is not supported</source>
        <translation>不支持 {1} 的输出 {0}</translation>
    </message>
    <message>
        <source>output_padding is {}, which does not fit {} axes</source>
        <translation>属性 output_padding 为 {}，与 {} 个轴不匹配</translation>
    </message>
    <message>
        <source>output_shape is {}, which does not fit {} axes</source>
        <translation>属性 output_shape 为 {}，与 {} 个轴不匹配</translation>
    </message>
    <message>
        <source>output_size is {}, but must be one or two sizes</source>
        <translation>属性 output_size 为 {}，但必须是一个或两个尺寸</translation>
    </message>
    <message>
        <source>p is {}, but must be 1 or 2</source>
        <translation>属性 p 为 {}，但必须是 1 或 2</translation>
    </message>
    <message>
        <source>packed queries, keys and values are not supported</source>
        <translation>不支持打包在一起的查询、键和值</translation>
    </message>
    <message>
        <source>packed weights</source>
        <translation>已打包的权重</translation>
    </message>
    <message>
        <source>past keys need past values, and rule out nonpad_kv_seqlen</source>
        <translation>历史键须与历史值同时提供，且不能与 nonpad_kv_seqlen 同用</translation>
    </message>
    <message>
        <source>pooled_shape is {}, but must have two numbers</source>
        <translation>属性 pooled_shape 为 {}，但必须包含两个数值</translation>
    </message>
    <message>
        <source>prepared frames</source>
        <translation>已预处理的帧</translation>
    </message>
    <message>
        <source>projection_size is not supported with use_sequence_length</source>
        <translation>不支持同时使用 projection_size 和 use_sequence_length</translation>
    </message>
    <message>
        <source>qk_matmul_output_mode cannot be {}</source>
        <translation>属性 qk_matmul_output_mode 不能为 {}</translation>
    </message>
    <message>
        <source>quantised operands of {} are not supported</source>
        <translation>不支持 {} 类型的量化操作数</translation>
    </message>
    <message>
        <source>quantising to {} is not supported</source>
        <translation>不支持量化为 {}</translation>
    </message>
    <message>
        <source>region {} is in image {}, but there are {}</source>
        <translation>区域 {} 位于图像 {} 中，但只有 {} 张图像</translation>
    </message>
    <message>
        <source>region {} needs over {} samples across a bin</source>
        <translation>区域 {} 在每个分箱的单个方向上需要超过 {} 个采样点</translation>
    </message>
    <message>
        <source>results are exported as .html, .csv, .png or .svg</source>
        <translation>结果只能导出为 .html、.csv、.png 或 .svg</translation>
    </message>
    <message>
        <source>row {}: a quote is never closed</source>
        <translation>第 {} 行：引号未闭合</translation>
    </message>
    <message>
        <source>row {}: size is {}, and cannot be negative</source>
        <translation>第 {} 行：size 为 {}，但不能为负数</translation>
    </message>
    <message>
        <source>row {}: the header has no column &apos;{}&apos;; it needs id, lower, upper and size</source>
        <translation>第 {} 行：表头缺少“{}”列；需要 id、lower、upper 和 size</translation>
    </message>
    <message>
        <source>row {}: the header has the column &apos;{}&apos; more than once</source>
        <translation>第 {} 行：表头中的“{}”列重复出现</translation>
    </message>
    <message>
        <source>row {}: there are {} cells for {} columns</source>
        <translation>第 {} 行：有 {} 个单元格，但列数为 {}</translation>
    </message>
    <message>
        <source>row {}: this is the total of the rows above; remove it, or rename it if it is a buffer</source>
        <translation>第 {} 行：这是以上各行的合计；请将其删除，如果它是缓冲区，请改名</translation>
    </message>
    <message>
        <source>row {}: upper is {}, and must be above lower, which is {}</source>
        <translation>第 {} 行：upper 为 {}，但必须大于 lower（{}）</translation>
    </message>
    <message>
        <source>row {}: {} is &apos;{}&apos;; write it as a whole number in plain digits, below 2^63</source>
        <translation>第 {} 行：{} 为“{}”；请写成小于 2^63 的纯数字整数</translation>
    </message>
    <message>
        <source>row {}: {} is missing</source>
        <translation>第 {} 行：缺少 {}</translation>
    </message>
    <message>
        <source>several moves in a row come to one</source>
        <translation>连续多次搬移合并为一次</translation>
    </message>
    <message>
        <source>size is {}, but must be at least 1</source>
        <translation>属性 size 为 {}，但必须至少为 1</translation>
    </message>
    <message>
        <source>static_shape fixes every size, so {} cannot change between runs</source>
        <translation>选项 static_shape 固定了所有尺寸，因此 {} 不能随每次运行变化</translation>
    </message>
    <message>
        <source>statistics cannot be kept as {}</source>
        <translation>统计量不能以 {} 存储</translation>
    </message>
    <message>
        <source>subgraphs and functions are nested more than {} deep</source>
        <translation>子图和函数的嵌套超过 {} 层</translation>
    </message>
    <message>
        <source>subgraphs and functions expand to more than {} nodes</source>
        <translation>子图和函数展开后超过 {} 个节点</translation>
    </message>
    <message>
        <source>subgraphs are nested more than {} deep</source>
        <translation>子图的嵌套超过 {} 层</translation>
    </message>
    <message>
        <source>target_shape needs an input of a fixed size, not {}</source>
        <translation>属性 target_shape 需要尺寸固定的输入，而不是 {}</translation>
    </message>
    <message>
        <source>tensor {} cannot have the shape {}</source>
        <translation>张量 {} 的形状不能为 {}</translation>
    </message>
    <message>
        <source>tensor {} has {} axes; the limit is {}</source>
        <translation>张量 {} 有 {} 个轴；上限为 {}</translation>
    </message>
    <message>
        <source>tensor {} is external, but names no file</source>
        <translation>张量 {} 存储在外部，但未指定文件</translation>
    </message>
    <message>
        <source>tensor {} is {} {}, but holds another amount of data</source>
        <translation>张量 {} 为 {} {}，但其数据量与之不符</translation>
    </message>
    <message>
        <source>tensors of {} are not supported</source>
        <translation>不支持 {} 类型的张量</translation>
    </message>
    <message>
        <source>that alignment takes {} landmarks, and the model&apos;s boxes have {}</source>
        <translation>该对齐方式需要 {} 个特征点，而模型的检测框有 {} 个</translation>
    </message>
    <message>
        <source>that dimension was not left open when the model was compiled</source>
        <translation>编译模型时，该维度未设为动态维度</translation>
    </message>
    <message>
        <source>the .npy header is damaged</source>
        <translation>.npy 文件头已损坏</translation>
    </message>
    <message>
        <source>the .params file is from Gluon&apos;s save_parameters, whose names match no symbol; load it into its network in MXNet, and write a pair with export</source>
        <translation>该 .params 文件由 Gluon 的 save_parameters 生成，其中的名称与任何符号都不对应；请在 MXNet 中将其加载到对应网络，再用 export 导出一对文件</translation>
    </message>
    <message>
        <source>the .params file lacks {} of the graph&apos;s {} weights: {}</source>
        <translation>该 .params 文件缺少计算图 {1} 个权重中的 {0} 个：{2}</translation>
    </message>
    <message>
        <source>the CPU provider has no options, so provider.{} cannot be set</source>
        <translation>CPU 提供程序没有选项，因此无法设置 provider.{}</translation>
    </message>
    <message>
        <source>the CUDA module cannot be loaded: {}</source>
        <translation>无法加载 CUDA 模块：{}</translation>
    </message>
    <message>
        <source>the CUDA module is not installed: there is no {}</source>
        <translation>未安装 CUDA 模块：找不到 {}</translation>
    </message>
    <message>
        <source>the CUDA module {} is from another release</source>
        <translation>CUDA 模块 {} 来自其他版本</translation>
    </message>
    <message>
        <source>the JSON has a number that is too large</source>
        <translation>JSON 中有数值过大</translation>
    </message>
    <message>
        <source>the JSON is damaged at line {}</source>
        <translation>JSON 在第 {} 行损坏</translation>
    </message>
    <message>
        <source>the JSON is neither a list of names nor a map from index to name</source>
        <translation>JSON 既不是名称列表，也不是索引到名称的映射</translation>
    </message>
    <message>
        <source>the JSON is nested more than {} deep</source>
        <translation>JSON 的嵌套超过 {} 层</translation>
    </message>
    <message>
        <source>the NVIDIA driver fails with error {} in {}</source>
        <translation>NVIDIA 驱动程序在 {1} 中出错，错误为 {0}</translation>
    </message>
    <message>
        <source>the NVIDIA driver finds no card</source>
        <translation>NVIDIA 驱动程序未找到显卡</translation>
    </message>
    <message>
        <source>the NVIDIA driver is too old: it runs CUDA {}, and this build needs {}</source>
        <translation>NVIDIA 驱动程序过旧：它支持 CUDA {}，而此构建需要 {}</translation>
    </message>
    <message>
        <source>the TIFF image is cut off or damaged, or has more than 16 bits a sample</source>
        <translation>TIFF 图像不完整、已损坏，或采样位深超过 16 位</translation>
    </message>
    <message>
        <source>the TensorRT provider has loaded no library with {}</source>
        <translation>TensorRT 提供程序加载的库中都没有 {}</translation>
    </message>
    <message>
        <source>the activation {} is not supported</source>
        <translation>不支持激活函数 {}</translation>
    </message>
    <message>
        <source>the answer from {} is not one of Hugging Face&apos;s</source>
        <translation>来自 {} 的响应不是 Hugging Face 的响应</translation>
    </message>
    <message>
        <source>the arena, inputs and outputs need {} at batch {}, and the limit is {}; a batch of about {} would fit</source>
        <translation>批大小为 {1} 时，内存池、输入和输出需要 {0}，而上限为 {2}；批大小约为 {3} 时可以容纳</translation>
    </message>
    <message>
        <source>the arena, inputs and outputs need {} at batch {}, and the limit is {}; no batch would fit at these sizes</source>
        <translation>批大小为 {1} 时，内存池、输入和输出需要 {0}，而上限为 {2}；在这些尺寸下，任何批大小都无法容纳</translation>
    </message>
    <message>
        <source>the array has more than {} axes</source>
        <translation>数组的轴超过 {} 个</translation>
    </message>
    <message>
        <source>the array holds Python objects; save an array of numbers</source>
        <translation>数组包含 Python 对象；请保存数值数组</translation>
    </message>
    <message>
        <source>the array holds records; save each field as an array of its own</source>
        <translation>数组包含结构化记录；请将每个字段单独保存为数组</translation>
    </message>
    <message>
        <source>the array {} is cut off</source>
        <translation>数组 {} 不完整</translation>
    </message>
    <message>
        <source>the array&apos;s type is &apos;{}&apos;; convert it to booleans, integers or floats of at most 64 bits</source>
        <translation>数组的类型为“{}”；请转换为布尔值，或不超过 64 位的整数或浮点数</translation>
    </message>
    <message>
        <source>the aspect ratio of {} cannot be kept</source>
        <translation>无法保持 {} 的宽高比</translation>
    </message>
    <message>
        <source>the axis has {} elements, but K is {}</source>
        <translation>该轴有 {} 个元素，但 K 为 {}</translation>
    </message>
    <message>
        <source>the axis has {} elements, but needs at least {}</source>
        <translation>该轴有 {} 个元素，但至少需要 {} 个</translation>
    </message>
    <message>
        <source>the axis must be one number, not {}</source>
        <translation>轴必须是单个数值，而不是 {}</translation>
    </message>
    <message>
        <source>the batch cannot be opened ({})</source>
        <translation>无法将批大小改为动态（{}）</translation>
    </message>
    <message>
        <source>the batch cannot be {}</source>
        <translation>批大小不能为 {}</translation>
    </message>
    <message>
        <source>the batch is {}, but at most {} was planned for, and it cannot run in groups, since its rows may depend on each other</source>
        <translation>批大小为 {}，但规划的上限为 {}；批内各行可能相互依赖，因此也无法分组运行</translation>
    </message>
    <message>
        <source>the batch is {}, but the inputs and outputs have room for {}</source>
        <translation>批大小为 {}，但输入和输出只能容纳 {}</translation>
    </message>
    <message>
        <source>the batch is {}, but the model takes {} at a time</source>
        <translation>批大小为 {}，但模型每次处理 {} 个样本</translation>
    </message>
    <message>
        <source>the batch runs in groups, and their outputs differ in shape</source>
        <translation>该批次分组运行，但各组输出的形状不同</translation>
    </message>
    <message>
        <source>the bias has {} elements, but there are {} filters</source>
        <translation>偏置有 {} 个元素，但卷积核有 {} 个</translation>
    </message>
    <message>
        <source>the bits of {} cannot be read as {}</source>
        <translation>无法将 {} 按位解释为 {}</translation>
    </message>
    <message>
        <source>the block size cannot be {}</source>
        <translation>块大小不能为 {}</translation>
    </message>
    <message>
        <source>the bodies of {} are too deep or too many to compare</source>
        <translation>节点 {} 的子图过深或过多，无法比较</translation>
    </message>
    <message>
        <source>the body gives {} outputs, too few for {} carried values</source>
        <translation>子图给出 {} 个输出，不足以对应 {} 个循环携带值</translation>
    </message>
    <message>
        <source>the body gives {} results, and the node has {}</source>
        <translation>子图给出 {} 个结果，而节点有 {} 个</translation>
    </message>
    <message>
        <source>the body&apos;s condition is {}, but must be one bool</source>
        <translation>子图的条件为 {}，但必须是单个 bool</translation>
    </message>
    <message>
        <source>the branches give {} and {} outputs, and the node has {}</source>
        <translation>两个分支分别给出 {} 个和 {} 个输出，而节点有 {} 个</translation>
    </message>
    <message>
        <source>the buffers&apos; sizes add up to more than 64 bits can hold</source>
        <translation>缓冲区大小之和超出了 64 位的表示范围</translation>
    </message>
    <message>
        <source>the builds or their libraries differ</source>
        <translation>构建版本或所用的库不同</translation>
    </message>
    <message>
        <source>the camera gives no frames; another program may be using it</source>
        <translation>摄像头没有输出画面；可能有其他程序正在使用</translation>
    </message>
    <message>
        <source>the camera stopped giving frames; was it unplugged?</source>
        <translation>摄像头已停止输出画面；是否被拔出？</translation>
    </message>
    <message>
        <source>the card gives only the first output of {}</source>
        <translation>显卡只能给出 {} 的第一个输出</translation>
    </message>
    <message>
        <source>the card has no kernels for {}</source>
        <translation>显卡没有适用于 {} 的内核</translation>
    </message>
    <message>
        <source>the card has only the norms 1 and 2</source>
        <translation>显卡只支持 1 范数和 2 范数</translation>
    </message>
    <message>
        <source>the card resizes only axes of a fixed size</source>
        <translation>显卡只能缩放长度固定的轴</translation>
    </message>
    <message>
        <source>the card resizes only by constant scales, or to given sizes</source>
        <translation>显卡只能按常量比例或按给定尺寸缩放</translation>
    </message>
    <message>
        <source>the card takes at most three spatial axes</source>
        <translation>显卡最多支持三个空间轴</translation>
    </message>
    <message>
        <source>the card takes no window, stride or padding above {}</source>
        <translation>显卡不支持大于 {} 的窗口、步长或填充</translation>
    </message>
    <message>
        <source>the card takes only sequences of one length</source>
        <translation>显卡只支持等长序列</translation>
    </message>
    <message>
        <source>the cards differ</source>
        <translation>显卡不同</translation>
    </message>
    <message>
        <source>the class index {} is above the limit of {}</source>
        <translation>类别索引 {} 超过上限 {}</translation>
    </message>
    <message>
        <source>the condition chose a branch that does not fit these sizes</source>
        <translation>条件选中的分支与这些尺寸不匹配</translation>
    </message>
    <message>
        <source>the condition has {} elements, but must have {}</source>
        <translation>条件有 {} 个元素，但必须有 {} 个</translation>
    </message>
    <message>
        <source>the condition holds {}, but must hold bool</source>
        <translation>条件的类型为 {}，但必须是 bool</translation>
    </message>
    <message>
        <source>the connection to {} failed: {}</source>
        <translation>连接 {} 失败：{}</translation>
    </message>
    <message>
        <source>the count has {} elements, but must have {}</source>
        <translation>迭代次数有 {} 个元素，但必须有 {} 个</translation>
    </message>
    <message>
        <source>the data has a batch of {}, but the indices have {}</source>
        <translation>数据的批大小为 {}，但索引的为 {}</translation>
    </message>
    <message>
        <source>the data has an extent of {}, but the indices have {}</source>
        <translation>数据的轴长为 {}，但索引的为 {}</translation>
    </message>
    <message>
        <source>the device at {} captures no video; choose another camera</source>
        <translation>设备 {} 不能采集视频；请选择其他摄像头</translation>
    </message>
    <message>
        <source>the device cannot capture video, or another program is using it</source>
        <translation>该设备无法采集视频，或正被其他程序使用</translation>
    </message>
    <message>
        <source>the equation &quot;{}&quot; does not fit the inputs</source>
        <translation>表达式“{}”与输入不匹配</translation>
    </message>
    <message>
        <source>the extent {} must not change between runs</source>
        <translation>轴长 {} 不得随每次运行变化</translation>
    </message>
    <message>
        <source>the fallback failed too: {}</source>
        <translation>回退也失败了：{}</translation>
    </message>
    <message>
        <source>the file claims {} arrays; the limit is {}</source>
        <translation>文件声明了 {} 个数组；上限为 {}</translation>
    </message>
    <message>
        <source>the file declares {} as {}, but it comes out as {}</source>
        <translation>文件将 {} 声明为 {}，但推导结果为 {}</translation>
    </message>
    <message>
        <source>the file does not hold an image</source>
        <translation>文件内容不是图像</translation>
    </message>
    <message>
        <source>the file exists, and only one whose name ends in .onnx is replaced</source>
        <translation>文件已存在，而只有名称以 .onnx 结尾的文件才会被覆盖</translation>
    </message>
    <message>
        <source>the file has changed since it was opened; open it again</source>
        <translation>文件在打开后已被修改；请重新打开</translation>
    </message>
    <message>
        <source>the file has no labels</source>
        <translation>文件中没有标签</translation>
    </message>
    <message>
        <source>the file has version {} of the .npy format, and 1 to 3 can be read</source>
        <translation>文件的 .npy 格式版本为 {}，但只能读取版本 1 到 3</translation>
    </message>
    <message>
        <source>the file has {} names for {} arrays</source>
        <translation>文件有 {} 个名称，但有 {} 个数组</translation>
    </message>
    <message>
        <source>the file has {}, and the cache&apos;s disk has room for {}; ARENASCOPE_CACHE chooses another folder for models</source>
        <translation>文件大小为 {}，而缓存所在磁盘只剩 {}；可用 ARENASCOPE_CACHE 另选模型文件夹</translation>
    </message>
    <message>
        <source>the file is cut off in its header</source>
        <translation>文件在文件头处被截断</translation>
    </message>
    <message>
        <source>the file is cut off or damaged; download or export it again</source>
        <translation>文件不完整或已损坏；请重新下载或导出</translation>
    </message>
    <message>
        <source>the file is cut off: it has {} bytes, and {} are needed from byte {}</source>
        <translation>文件不完整：只有 {0} 字节，但需要从第 {2} 字节起读取 {1} 字节</translation>
    </message>
    <message>
        <source>the file is cut off: its JSON does not end</source>
        <translation>文件不完整：其 JSON 没有结尾</translation>
    </message>
    <message>
        <source>the file is cut off: {} bytes are needed at offset {}, and {} are left</source>
        <translation>文件不完整：在偏移 {1} 处需要 {0} 字节，但只剩 {2} 字节</translation>
    </message>
    <message>
        <source>the file is cut off: {} {} needs {} bytes, and it has {}</source>
        <translation>文件不完整：{} {} 需要 {} 字节，但只有 {} 字节</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>the file is larger than the limit of {}</source>
        <translation>文件大小超过上限 {}</translation>
    </message>
    <message>
        <source>the file is neither an image nor a video that can be decoded</source>
        <translation>文件不是可解码的图像或视频</translation>
    </message>
    <message>
        <source>the file names no operator set, so it is cut off or older than ONNX 1.0</source>
        <translation>文件未指定算子集，因此它不完整，或早于 ONNX 1.0</translation>
    </message>
    <message>
        <source>the first model finds nothing in the reference photo</source>
        <translation>第一模型在参考照片中未检测到目标</translation>
    </message>
    <message>
        <source>the formats are {} and {}, whose operators have other names; export one to compare their nodes</source>
        <translation>两者的格式分别为 {} 和 {}，算子名称不同；请先导出其中一个，再比较节点</translation>
    </message>
    <message>
        <source>the graph has more than {} nodes</source>
        <translation>计算图的节点超过 {} 个</translation>
    </message>
    <message>
        <source>the graph has more than {} tensors</source>
        <translation>计算图的张量超过 {} 个</translation>
    </message>
    <message>
        <source>the graph has {} nodes; the limit is {}</source>
        <translation>计算图有 {} 个节点；上限为 {}</translation>
    </message>
    <message>
        <source>the graph is too large for a picture that can be read; export it as SVG</source>
        <translation>计算图过大，无法生成清晰可读的图像；请导出为 SVG</translation>
    </message>
    <message>
        <source>the graph is written for a batch of {}, so a larger one is run in a loop ({})</source>
        <translation>计算图是按批大小 {} 编写的，因此更大的批次将循环运行（{}）</translation>
    </message>
    <message>
        <source>the graph is written for a batch of {}; it was rewritten for any batch, and checked against single runs</source>
        <translation>计算图是按批大小 {} 编写的；现已改写为支持任意批大小，并与逐个运行的结果核对过</translation>
    </message>
    <message>
        <source>the graph only works at batch {}, so the file&apos;s batch is fixed</source>
        <translation>计算图只能在批大小为 {} 时运行，因此文件的批大小是固定的</translation>
    </message>
    <message>
        <source>the groups hold {} channels, but there are {}</source>
        <translation>各组共有 {} 个通道，但实际有 {} 个</translation>
    </message>
    <message>
        <source>the host knows these numbers from the shapes</source>
        <translation>主机可从形状得知这些数值</translation>
    </message>
    <message>
        <source>the image file is larger than the limit of {}</source>
        <translation>图像文件大小超过上限 {}</translation>
    </message>
    <message>
        <source>the image is cut off or damaged, and cannot be decoded</source>
        <translation>图像不完整或已损坏，无法解码</translation>
    </message>
    <message>
        <source>the image is larger than the limit of {} megapixels</source>
        <translation>图像超过 {} 百万像素的上限</translation>
    </message>
    <message>
        <source>the images between its steps are too large for the cache, so it runs on bands of rows</source>
        <translation>其各步骤之间的图像过大，缓存无法容纳，因此按行分带运行</translation>
    </message>
    <message>
        <source>the input has {} channels, but the weights expect {}</source>
        <translation>输入有 {} 个通道，但权重要求 {} 个</translation>
    </message>
    <message>
        <source>the input is {} wide with its padding, but the window needs {}</source>
        <translation>输入填充后的宽度为 {}，但窗口需要 {}</translation>
    </message>
    <message>
        <source>the input must have one zero point</source>
        <translation>输入必须只有一个零点</translation>
    </message>
    <message>
        <source>the input {} takes {}, and was given {} of shape {}</source>
        <translation>输入 {0} 需要 {1}，但传入的是形状为 {3} 的 {2}</translation>
    </message>
    <message>
        <source>the inputs mix {} and {}</source>
        <translation>输入混用了 {} 和 {}</translation>
    </message>
    <message>
        <source>the inputs&apos; names or shapes differ</source>
        <translation>输入的名称或形状不同</translation>
    </message>
    <message>
        <source>the key &quot;{}&quot; in id2label is no class index</source>
        <translation>键“{}”（位于 id2label 中）不是类别索引</translation>
    </message>
    <message>
        <source>the key &quot;{}&quot; is no class index, and there is no id2label</source>
        <translation>键“{}”不是类别索引，且没有 id2label</translation>
    </message>
    <message>
        <source>the largest batch cannot be {}</source>
        <translation>最大批大小不能为 {}</translation>
    </message>
    <message>
        <source>the last axis holds complex numbers, and cannot be transformed</source>
        <translation>最后一个轴存放的是复数，不能对其做变换</translation>
    </message>
    <message>
        <source>the last axis of a signal must have 1 or 2 elements, not {}</source>
        <translation>信号的最后一个轴必须有 1 或 2 个元素，而不是 {} 个</translation>
    </message>
    <message>
        <source>the left matrix has {} columns, but the right one has {} rows</source>
        <translation>左矩阵有 {} 列，但右矩阵有 {} 行</translation>
    </message>
    <message>
        <source>the length is {}, but must be at least {}</source>
        <translation>长度为 {}，但必须至少为 {}</translation>
    </message>
    <message>
        <source>the list of batch sizes is empty; give one such as 1,2,4 or 1-8</source>
        <translation>批大小列表为空；请输入列表，如 1,2,4 或 1-8</translation>
    </message>
    <message>
        <source>the list of files has more than {} pages</source>
        <translation>文件列表超过 {} 页</translation>
    </message>
    <message>
        <source>the loop went past its cap of {} turns</source>
        <translation>循环超过了 {} 次迭代的上限</translation>
    </message>
    <message>
        <source>the machine was busy: other work took {}% of its cores</source>
        <translation>机器繁忙：其他任务占用了 {}% 的核心</translation>
    </message>
    <message>
        <source>the machines differ: {}, and {}</source>
        <translation>机器不同：{} 与 {}</translation>
    </message>
    <message>
        <source>the metadata {}: {} is now {}</source>
        <translation>元数据 {}：{} 已变为 {}</translation>
    </message>
    <message>
        <source>the model cannot run, for {} reasons:</source>
        <translation>模型无法运行，原因有 {} 个：</translation>
    </message>
    <message>
        <source>the model has no batch dimension, so the batch cannot be {}</source>
        <translation>模型没有批维度，因此批大小不能为 {}</translation>
    </message>
    <message>
        <source>the model has no inputs</source>
        <translation>模型没有输入</translation>
    </message>
    <message>
        <source>the model has no outputs</source>
        <translation>模型没有输出</translation>
    </message>
    <message>
        <source>the model has several inputs, so name one of them: {}</source>
        <translation>模型有多个输入，请指定其中之一：{}</translation>
    </message>
    <message>
        <source>the model has {} inputs and {} outputs, not {} and {}</source>
        <translation>模型有 {} 个输入和 {} 个输出，而不是 {} 个和 {} 个</translation>
    </message>
    <message>
        <source>the model has {} inputs, and only a model with one can run on images</source>
        <translation>模型有 {} 个输入，而只有单输入模型才能在图像上运行</translation>
    </message>
    <message>
        <source>the model is untrained, so its predictions mean nothing</source>
        <translation>模型未经训练，其预测没有意义</translation>
    </message>
    <message>
        <source>the model&apos;s scores for this image are not finite numbers</source>
        <translation>模型对此图像给出的分数不是有限值</translation>
    </message>
    <message>
        <source>the models differ: {}, and {}</source>
        <translation>模型不同：{} 与 {}</translation>
    </message>
    <message>
        <source>the nodes of {} differ: {} of them</source>
        <translation>子图 {} 中有 {} 个节点不同</translation>
    </message>
    <message>
        <source>the number of threads must be from 1 to {}</source>
        <translation>线程数必须在 1 到 {} 之间</translation>
    </message>
    <message>
        <source>the operator {} has no CUDA kernel in this form</source>
        <translation>算子 {} 的这种形式没有 CUDA 内核</translation>
    </message>
    <message>
        <source>the operator {} has no kernel</source>
        <translation>算子 {} 没有内核</translation>
    </message>
    <message>
        <source>the operator {} is not supported</source>
        <translation>不支持算子 {}</translation>
    </message>
    <message>
        <source>the opset of {}: {} is now {}</source>
        <translation>域 {} 的算子集：{} 已变为 {}</translation>
    </message>
    <message>
        <source>the option device must be a card&apos;s number, from 0, not {}</source>
        <translation>选项 device 必须是显卡编号（从 0 起），而不是 {}</translation>
    </message>
    <message>
        <source>the output would have an extent of {}, which is below {}</source>
        <translation>输出的轴长将为 {}，小于 {}</translation>
    </message>
    <message>
        <source>the output would have {} axes; the limit is {}</source>
        <translation>输出将有 {} 个轴；上限为 {}</translation>
    </message>
    <message>
        <source>the output&apos;s shape depends on the elements of {}, which are only known during a run</source>
        <translation>输出的形状取决于 {} 的元素，而它们在运行时才能确定</translation>
    </message>
    <message>
        <source>the output&apos;s shape {} is too large to work out</source>
        <translation>输出的形状 {} 过大，无法计算</translation>
    </message>
    <message>
        <source>the parts add up to {}, but the axis has {}</source>
        <translation>各部分之和为 {}，但轴长为 {}</translation>
    </message>
    <message>
        <source>the plain path runs each node as it stands</source>
        <translation>朴素路径按原样运行每个节点</translation>
    </message>
    <message>
        <source>the plan has {} offsets for {} buffers</source>
        <translation>规划中有 {} 个偏移量，但有 {} 个缓冲区</translation>
    </message>
    <message>
        <source>the precision is {} and not {}: only NVIDIA_TF32_OVERRIDE=0 keeps TensorRT from TF32, and it keeps every library from it</source>
        <translation>精度为 {} 而不是 {}：只有 NVIDIA_TF32_OVERRIDE=0 能阻止 TensorRT 使用 TF32，而它会同时阻止所有库使用 TF32</translation>
    </message>
    <message>
        <source>the processor is set to save power</source>
        <translation>处理器处于节能模式</translation>
    </message>
    <message>
        <source>the rank of {} changes between runs</source>
        <translation>张量 {} 的秩随每次运行变化</translation>
    </message>
    <message>
        <source>the recipe &quot;{}&quot; is a guess, from the model&apos;s outputs</source>
        <translation>处理方案“{}”是根据模型的输出推测的</translation>
    </message>
    <message>
        <source>the recipe gives no classes, so labels do not apply</source>
        <translation>处理方案不输出类别，因此标签不适用</translation>
    </message>
    <message>
        <source>the recipe has a number that is too large</source>
        <translation>处理方案中有数值过大</translation>
    </message>
    <message>
        <source>the recipe has an unknown key, &quot;{}&quot;</source>
        <translation>处理方案中有未知的键“{}”</translation>
    </message>
    <message>
        <source>the recipe has {} priors, but the model has {} boxes</source>
        <translation>处理方案有 {} 个先验框，但模型有 {} 个检测框</translation>
    </message>
    <message>
        <source>the recipe is a guess: the image becomes {}×{}, with values from 0 to {}</source>
        <translation>处理方案是推测的：图像将变为 {}×{}，取值范围为 0 到 {}</translation>
    </message>
    <message>
        <source>the recipe is for a classifier, but the model&apos;s first output is not one score for each class</source>
        <translation>处理方案适用于分类器，但模型的第一个输出不是每个类别一个分数</translation>
    </message>
    <message>
        <source>the recipe is not a JSON object</source>
        <translation>处理方案不是 JSON 对象</translation>
    </message>
    <message>
        <source>the recipe is not a JSON object: see line {}</source>
        <translation>处理方案不是 JSON 对象：请查看第 {} 行</translation>
    </message>
    <message>
        <source>the recipe takes an output named {}, and the model has none</source>
        <translation>处理方案需要名为 {} 的输出，但模型没有该输出</translation>
    </message>
    <message>
        <source>the recipe takes outputs of the shape {}, but the model&apos;s are {}</source>
        <translation>处理方案需要形状为 {} 的输出，但模型的输出形状为 {}</translation>
    </message>
    <message>
        <source>the recipe&apos;s &quot;version&quot; must be {}</source>
        <translation>处理方案的“version”必须为 {}</translation>
    </message>
    <message>
        <source>the recipe&apos;s &quot;{}&quot; must be a list</source>
        <translation>处理方案的“{}”必须是列表</translation>
    </message>
    <message>
        <source>the recipe&apos;s &quot;{}&quot; must be a number</source>
        <translation>处理方案的“{}”必须是数值</translation>
    </message>
    <message>
        <source>the recipe&apos;s &quot;{}&quot; must be a whole number</source>
        <translation>处理方案的“{}”必须是整数</translation>
    </message>
    <message>
        <source>the recipe&apos;s &quot;{}&quot; must be an object</source>
        <translation>处理方案的“{}”必须是对象</translation>
    </message>
    <message>
        <source>the recipe&apos;s &quot;{}&quot; must be from {} to {}</source>
        <translation>处理方案的“{}”必须在 {} 到 {} 之间</translation>
    </message>
    <message>
        <source>the recipe&apos;s &quot;{}&quot; must be one of {}</source>
        <translation>处理方案的“{}”必须是下列之一：{}</translation>
    </message>
    <message>
        <source>the recipe&apos;s &quot;{}&quot; must be text</source>
        <translation>处理方案的“{}”必须是文本</translation>
    </message>
    <message>
        <source>the recipe&apos;s &quot;{}&quot; must include {}</source>
        <translation>处理方案的“{}”必须包含 {}</translation>
    </message>
    <message>
        <source>the recipe&apos;s &quot;{}&quot; must list a height and a width</source>
        <translation>处理方案的“{}”必须列出高度和宽度</translation>
    </message>
    <message>
        <source>the recipe&apos;s &quot;{}&quot; must list one number, or three</source>
        <translation>处理方案的“{}”必须列出一个或三个数值</translation>
    </message>
    <message>
        <source>the recipe&apos;s &quot;{}&quot; must not be 0</source>
        <translation>处理方案的“{}”不能为 0</translation>
    </message>
    <message>
        <source>the recipe&apos;s &quot;{}&quot; must not be empty</source>
        <translation>处理方案的“{}”不能为空</translation>
    </message>
    <message>
        <source>the recipe&apos;s {} labels are left out, as the model has {} classes</source>
        <translation>已忽略处理方案的 {} 个标签，因为模型有 {} 个类别</translation>
    </message>
    <message>
        <source>the recording has already ended</source>
        <translation>录制已经结束</translation>
    </message>
    <message>
        <source>the region has {} numbers, but must have {}</source>
        <translation>区域有 {} 个数值，但必须有 {} 个</translation>
    </message>
    <message>
        <source>the rows of {} would be interleaved</source>
        <translation>输出 {} 的各行将会交错</translation>
    </message>
    <message>
        <source>the safetensors file is cut off; download it again</source>
        <translation>该 safetensors 文件不完整；请重新下载</translation>
    </message>
    <message>
        <source>the safetensors header is damaged at tensor {}</source>
        <translation>该 safetensors 文件头在张量 {} 处损坏</translation>
    </message>
    <message>
        <source>the safetensors header is damaged; download the file again</source>
        <translation>该 safetensors 文件头已损坏；请重新下载文件</translation>
    </message>
    <message>
        <source>the second model&apos;s recipe cannot name a third</source>
        <translation>第二模型的处理方案不能再指定第三个模型</translation>
    </message>
    <message>
        <source>the server gives no checksum for {}; if the repository is gated, set HF_TOKEN to a token that may read it</source>
        <translation>服务器未提供 {} 的校验和；如果仓库需要授权，请将 HF_TOKEN 设为有读取权限的令牌</translation>
    </message>
    <message>
        <source>the server is busy or has failed (HTTP {}) at {}; try again later</source>
        <translation>访问 {1} 时服务器繁忙或出错（HTTP {0}）；请稍后重试</translation>
    </message>
    <message>
        <source>the server lists a file whose name is not safe to write: {}</source>
        <translation>服务器列出的某个文件名无法安全写入：{}</translation>
    </message>
    <message>
        <source>the server refused {} (HTTP {})</source>
        <translation>服务器拒绝了对 {} 的请求（HTTP {}）</translation>
    </message>
    <message>
        <source>the sha256 of {} is not 64 hexadecimal digits in lower case</source>
        <translation>模型 {} 的 sha256 不是 64 位小写十六进制数字</translation>
    </message>
    <message>
        <source>the shape of output {} depends on the image, so the recipe can only take ready-made boxes or statistics from it</source>
        <translation>输出 {} 的形状取决于图像，因此处理方案只能从中获取现成的检测框或统计信息</translation>
    </message>
    <message>
        <source>the shape {} cannot be broadcast to {}</source>
        <translation>形状 {} 无法广播到 {}</translation>
    </message>
    <message>
        <source>the shape {} cannot be reshaped to {}</source>
        <translation>形状 {} 无法重塑为 {}</translation>
    </message>
    <message>
        <source>the shape {} cannot be split into {} heads</source>
        <translation>形状 {} 无法拆分为 {} 个头</translation>
    </message>
    <message>
        <source>the shape {} has no meaning</source>
        <translation>形状 {} 没有意义</translation>
    </message>
    <message>
        <source>the shape {} is only known during a run</source>
        <translation>形状 {} 在运行时才能确定</translation>
    </message>
    <message>
        <source>the shape {} is too small to be cut to {}</source>
        <translation>形状 {} 太小，无法裁剪为 {}</translation>
    </message>
    <message>
        <source>the shapes {} and {} cannot be broadcast together</source>
        <translation>形状 {} 和 {} 无法相互广播</translation>
    </message>
    <message>
        <source>the shapes {} and {} cannot be joined along axis {}</source>
        <translation>形状 {} 和 {} 无法沿轴 {} 拼接</translation>
    </message>
    <message>
        <source>the stream gives no frames</source>
        <translation>视频流没有输出画面</translation>
    </message>
    <message>
        <source>the stream has ended, or its connection was lost</source>
        <translation>视频流已结束，或连接已断开</translation>
    </message>
    <message>
        <source>the subgraph takes {} inputs, but is given {}</source>
        <translation>子图需要 {} 个输入，但传入了 {} 个</translation>
    </message>
    <message>
        <source>the updates have an extent of {}, but the indices ask for {}</source>
        <translation>更新值的轴长为 {}，但索引要求 {}</translation>
    </message>
    <message>
        <source>the updates have the shape {}, but the indices ask for {}</source>
        <translation>更新值的形状为 {}，但索引要求 {}</translation>
    </message>
    <message>
        <source>the value has {} elements, but must have one</source>
        <translation>该值有 {} 个元素，但必须只有一个</translation>
    </message>
    <message>
        <source>the video could not be written whole; is the disk full?</source>
        <translation>视频未能完整写入；磁盘是否已满？</translation>
    </message>
    <message>
        <source>the video has no frame that can be decoded</source>
        <translation>视频中没有可解码的帧</translation>
    </message>
    <message>
        <source>the video is cut off after {} of its {} frames</source>
        <translation>视频共 {1} 帧，但在第 {0} 帧后被截断</translation>
    </message>
    <message>
        <source>the weight {} cannot have the shape {}</source>
        <translation>权重 {} 的形状不能为 {}</translation>
    </message>
    <message>
        <source>the weight {} is missing, and nothing gives its shape</source>
        <translation>缺少权重 {}，且无从得知其形状</translation>
    </message>
    <message>
        <source>the weights are from {}</source>
        <translation>权重来自 {}</translation>
    </message>
    <message>
        <source>the weights are from {}, the newest epoch ({})</source>
        <translation>权重来自 {}，即最新的 epoch（{}）</translation>
    </message>
    <message>
        <source>the weights are missing: no file such as {}-0000.params is beside the symbol; name one with --params</source>
        <translation>缺少权重：符号文件旁没有 {}-0000.params 之类的文件；请用 --params 指定</translation>
    </message>
    <message>
        <source>the weights file {} is cut off; download it again</source>
        <translation>权重文件 {} 不完整；请重新下载</translation>
    </message>
    <message>
        <source>the weights file {} is missing; put it beside the model</source>
        <translation>缺少权重文件 {}；请将其与模型放在一起</translation>
    </message>
    <message>
        <source>the weights file {} is outside the model&apos;s folder, so it is not read</source>
        <translation>权重文件 {} 位于模型文件夹之外，因此不予读取</translation>
    </message>
    <message>
        <source>the weights&apos; shape {} must not change between runs</source>
        <translation>权重的形状 {} 不得随每次运行变化</translation>
    </message>
    <message>
        <source>the window of {} does not fit the shape {}</source>
        <translation>算子 {} 的窗口与形状 {} 不匹配</translation>
    </message>
    <message>
        <source>the window opens one model at a time</source>
        <translation>窗口一次只能打开一个模型</translation>
    </message>
    <message>
        <source>the zero point is {}, but the output is {}</source>
        <translation>零点的类型为 {}，但输出的类型为 {}</translation>
    </message>
    <message>
        <source>the {} image is cut off</source>
        <translation>该 {} 图像不完整</translation>
    </message>
    <message>
        <source>the {} of tensor {} is not a number: {}</source>
        <translation>张量 {1} 的 {0} 不是数值：{2}</translation>
    </message>
    <message>
        <source>there are boxes for {} images, but scores for {}</source>
        <translation>检测框对应 {} 张图像，但分数对应 {} 张</translation>
    </message>
    <message>
        <source>there are {} activations, but there must be {}</source>
        <translation>有 {} 个激活函数，但必须有 {} 个</translation>
    </message>
    <message>
        <source>there are {} angles for {} pairs</source>
        <translation>有 {} 个角度，但有 {} 对元素</translation>
    </message>
    <message>
        <source>there are {} boxes, but {} scores</source>
        <translation>有 {} 个检测框，但有 {} 个分数</translation>
    </message>
    <message>
        <source>there are {} columns, but the image has {} blocks</source>
        <translation>有 {} 列，但图像有 {} 个块</translation>
    </message>
    <message>
        <source>there are {} labels, but the model has {} classes</source>
        <translation>有 {} 个标签，但模型有 {} 个类别</translation>
    </message>
    <message>
        <source>there are {} pads for {} axes</source>
        <translation>有 {} 个填充量，但有 {} 个轴</translation>
    </message>
    <message>
        <source>there are {} repeats for {} axes</source>
        <translation>有 {} 个重复次数，但有 {} 个轴</translation>
    </message>
    <message>
        <source>there are {} scales or sizes for {} axes</source>
        <translation>有 {} 个缩放比例或尺寸，但有 {} 个轴</translation>
    </message>
    <message>
        <source>there are {} zero points, but {} scales</source>
        <translation>有 {} 个零点，但有 {} 个缩放系数</translation>
    </message>
    <message>
        <source>there is no back end {}; the usable ones are {}</source>
        <translation>没有后端 {}；可用的后端有 {}</translation>
    </message>
    <message>
        <source>there is no back-end option {}; the options are {}</source>
        <translation>没有后端选项 {}；可用的选项有 {}</translation>
    </message>
    <message>
        <source>there is no batch size to measure</source>
        <translation>没有要测量的批大小</translation>
    </message>
    <message>
        <source>there is no card {}; the last is {}</source>
        <translation>没有显卡 {}；最后一块的编号是 {}</translation>
    </message>
    <message>
        <source>there is no dimension {}; the inputs&apos; shapes are fixed</source>
        <translation>没有维度 {}；输入的形状是固定的</translation>
    </message>
    <message>
        <source>there is no dimension {}; the open ones are {}</source>
        <translation>没有维度 {}；动态维度有 {}</translation>
    </message>
    <message>
        <source>there is no epoch {}; the saved ones are {}</source>
        <translation>没有 epoch {}；已保存的有 {}</translation>
    </message>
    <message>
        <source>there is no image in this folder or its subfolders</source>
        <translation>此文件夹及其子文件夹中没有图像</translation>
    </message>
    <message>
        <source>there is no input {}; the inputs are {}</source>
        <translation>没有输入 {}；现有的输入为 {}</translation>
    </message>
    <message>
        <source>there is no label set named {}; the built-in ones are {}</source>
        <translation>没有名为 {} 的标签集；内置的有 {}</translation>
    </message>
    <message>
        <source>there is no recipe named &quot;{}&quot;; the recipes are {}</source>
        <translation>没有名为“{}”的处理方案；可用的有 {}</translation>
    </message>
    <message>
        <source>there is no such file or folder</source>
        <translation>文件或文件夹不存在</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>文件不存在</translation>
    </message>
    <message>
        <source>there is no such sample; the samples are {}</source>
        <translation>没有该示例；可用的示例有 {}</translation>
    </message>
    <message>
        <source>there is no tensor {}; `inspect` lists them</source>
        <translation>没有张量 {}；可用 `inspect` 列出所有张量</translation>
    </message>
    <message>
        <source>there is not enough memory to decode the image</source>
        <translation>内存不足，无法解码图像</translation>
    </message>
    <message>
        <source>there is nothing at {} (HTTP 404); check the name</source>
        <translation>地址 {} 不存在（HTTP 404）；请检查名称</translation>
    </message>
    <message>
        <source>there is room for the times of {} steps, not of {}</source>
        <translation>空间可容纳 {} 个步骤的耗时，而不是 {} 个</translation>
    </message>
    <message>
        <source>there must be {} fill value, not {}</source>
        <translation>必须有 {} 个填充值，而不是 {} 个</translation>
    </message>
    <message>
        <source>these outputs need a label, so they are left out: {}</source>
        <translation>以下输出需要标签，已略去：{}</translation>
    </message>
    <message>
        <source>these results are damaged: a setting has a size below 1</source>
        <translation>结果已损坏：某个配置的尺寸小于 1</translation>
    </message>
    <message>
        <source>these results are damaged: a shape is too long</source>
        <translation>结果已损坏：某个形状过长</translation>
    </message>
    <message>
        <source>these results are damaged: a trial&apos;s times do not pair up</source>
        <translation>结果已损坏：某次试验的耗时数据无法配对</translation>
    </message>
    <message>
        <source>these results are damaged: the rounds do not add up</source>
        <translation>结果已损坏：轮次的合计不符</translation>
    </message>
    <message>
        <source>these results are damaged: times are missing or impossible</source>
        <translation>结果已损坏：耗时数据缺失或不合理</translation>
    </message>
    <message>
        <source>these results are damaged: {}</source>
        <translation>结果已损坏：{}</translation>
    </message>
    <message>
        <source>this JSON file is not an MXNet symbol: it has no nodes and heads</source>
        <translation>此 JSON 文件不是 MXNet 符号文件：其中没有 nodes 和 heads</translation>
    </message>
    <message>
        <source>this back end has not yet run on hardware</source>
        <translation>此后端尚未在真实硬件上运行过</translation>
    </message>
    <message>
        <source>this build is {}, which is slower than a release</source>
        <translation>此构建为 {}，比发布版慢</translation>
    </message>
    <message>
        <source>this build of ONNX Runtime has no provider {}; it has {}. Set ARENASCOPE_ONNXRUNTIME to a library that has it</source>
        <translation>此 ONNX Runtime 构建没有 {} 提供程序，只有 {}。请将 ARENASCOPE_ONNXRUNTIME 设为包含它的库</translation>
    </message>
    <message>
        <source>this holds MXNet arrays but no graph, and {}-symbol.json is not beside it; open the symbol file, and name this one with --params</source>
        <translation>此文件只有 MXNet 数组，没有计算图，旁边也没有 {}-symbol.json；请打开符号文件，并用 --params 指定此文件</translation>
    </message>
    <message>
        <source>this is a GGUF model; export the original model to ONNX</source>
        <translation>这是 GGUF 模型；请将原始模型导出为 ONNX</translation>
    </message>
    <message>
        <source>this is a Git LFS pointer, not the model itself; run `git lfs pull`, or download the file that it points to</source>
        <translation>这是 Git LFS 指针，不是模型本身；请运行 `git lfs pull`，或下载它指向的文件</translation>
    </message>
    <message>
        <source>this is a NumPy array, not a model</source>
        <translation>这是 NumPy 数组，不是模型</translation>
    </message>
    <message>
        <source>this is a PyTorch file; export the model with torch.onnx.export</source>
        <translation>这是 PyTorch 文件；请用 torch.onnx.export 导出模型</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>这是文件夹，不是文件</translation>
    </message>
    <message>
        <source>this is a folder, or its folder is missing</source>
        <translation>这是文件夹，或其所在的文件夹不存在</translation>
    </message>
    <message>
        <source>this is a pipe or a device, not a file</source>
        <translation>这是管道或设备，不是文件</translation>
    </message>
    <message>
        <source>this is a safetensors file, which has weights but no graph; export the model to ONNX</source>
        <translation>这是 safetensors 文件，只有权重，没有计算图；请将模型导出为 ONNX</translation>
    </message>
    <message>
        <source>this is a zip archive, such as an .npz file; save the one array with numpy.save</source>
        <translation>这是 zip 压缩包（如 .npz 文件）；请用 numpy.save 保存单个数组</translation>
    </message>
    <message>
        <source>this is an HDF5 file, as Keras writes; convert it to ONNX with tf2onnx</source>
        <translation>这是 HDF5 文件（如 Keras 保存的文件）；请用 tf2onnx 将其转换为 ONNX</translation>
    </message>
    <message>
        <source>this is an HTML or XML page, not a model; download the raw file rather than the page that shows it</source>
        <translation>这是 HTML 或 XML 页面，不是模型；请下载原始文件，而不是显示它的页面</translation>
    </message>
    <message>
        <source>this is an archive; unpack it and open the model inside</source>
        <translation>这是压缩包；请解压后打开其中的模型</translation>
    </message>
    <message>
        <source>this is an image, not a model</source>
        <translation>这是图像，不是模型</translation>
    </message>
    <message>
        <source>this is in ONNX Runtime&apos;s own format; open the .onnx file it came from</source>
        <translation>这是 ONNX Runtime 的专用格式；请打开生成它的 .onnx 文件</translation>
    </message>
    <message>
        <source>this is not a .npy file; write one with numpy.save</source>
        <translation>这不是 .npy 文件；请用 numpy.save 生成</translation>
    </message>
    <message>
        <source>this is not a Python dict or list of names</source>
        <translation>这不是由名称组成的 Python 字典或列表</translation>
    </message>
    <message>
        <source>this is not a list of models: {}</source>
        <translation>这不是模型列表：{}</translation>
    </message>
    <message>
        <source>this is not a text file; save it as CSV</source>
        <translation>这不是文本文件；请保存为 CSV</translation>
    </message>
    <message>
        <source>this is not an MXNet .params file</source>
        <translation>这不是 MXNet 的 .params 文件</translation>
    </message>
    <message>
        <source>this is not an ONNX model, or it is damaged</source>
        <translation>这不是 ONNX 模型，或文件已损坏</translation>
    </message>
    <message>
        <source>this is the cached copy, and there may be a newer one: {}</source>
        <translation>这是缓存的副本，可能已有更新的版本：{}</translation>
    </message>
    <message>
        <source>this program was built without ONNX Runtime&apos;s header; ./dev build gets it</source>
        <translation>此程序构建时没有 ONNX Runtime 的头文件；./dev build 会获取它</translation>
    </message>
    <message>
        <source>through pinned memory, on a stream of its own</source>
        <translation>经由锁页内存，在独立的流上进行</translation>
    </message>
    <message>
        <source>turn {} gives a row of another shape than the turns before</source>
        <translation>第 {} 次迭代给出的行与之前各次的形状不同</translation>
    </message>
    <message>
        <source>weight {}: relative distance {}, largest difference {}</source>
        <translation>权重 {}：相对距离 {}，最大差值 {}</translation>
    </message>
    <message>
        <source>weights of shape {} do not fit an input of shape {}</source>
        <translation>形状为 {} 的权重与形状为 {} 的输入不匹配</translation>
    </message>
    <message>
        <source>what {} sent does not have the expected size and checksum, so it was discarded; a proxy or a login page may be in the way</source>
        <translation>从 {} 收到的内容与预期的大小和校验和不符，已丢弃；可能被代理或登录页面拦截</translation>
    </message>
    <message>
        <source>with an open batch, {} differed from single runs by {}</source>
        <translation>批大小改为动态后，{} 与逐个运行的结果相差 {}</translation>
    </message>
    <message>
        <source>{} = &quot;{}&quot; is not supported</source>
        <translation>不支持 {} = &quot;{}&quot;</translation>
    </message>
    <message>
        <source>{} always runs in a planned arena, so static_alloc cannot be off</source>
        <translation>{} 始终在规划好的内存池中运行，因此不能关闭 static_alloc</translation>
    </message>
    <message>
        <source>{} cannot be &apos;{}&apos;; set it to true or false</source>
        <translation>{} 不能为“{}”；请设为 true 或 false</translation>
    </message>
    <message>
        <source>{} cannot be given an open batch</source>
        <translation>{} 无法使用动态批大小</translation>
    </message>
    <message>
        <source>{} cannot be set: tensorrt sets the profiles and the cache itself, and the option precision chooses the precision</source>
        <translation>无法设置 {}：tensorrt 会自行设置优化配置文件和缓存，精度则由选项 precision 决定</translation>
    </message>
    <message>
        <source>{} cannot have a block size of {} and the mode {}</source>
        <translation>{} 不能同时使用块大小 {} 和模式 {}</translation>
    </message>
    <message>
        <source>{} cannot have the axis {} and the mode {}</source>
        <translation>{} 不能同时使用轴 {} 和模式 {}</translation>
    </message>
    <message>
        <source>{} cannot have the reduction {}</source>
        <translation>{} 不能使用归约方式 {}</translation>
    </message>
    <message>
        <source>{} channels cannot be split into {} groups</source>
        <translation>{} 个通道无法分为 {} 组</translation>
    </message>
    <message>
        <source>{} columns cannot be split into queries, keys and values</source>
        <translation>{} 列无法拆分为查询、键和值</translation>
    </message>
    <message>
        <source>{} computes with the size of the batch</source>
        <translation>{} 的计算用到了批大小</translation>
    </message>
    <message>
        <source>{} does not have the batch first</source>
        <translation>{} 的第一个轴不是批维度</translation>
    </message>
    <message>
        <source>{} elements cannot be reshaped to {}</source>
        <translation>{} 个元素无法重塑为 {}</translation>
    </message>
    <message>
        <source>{} failed: {}</source>
        <translation>{} 失败：{}</translation>
    </message>
    <message>
        <source>{} filters cannot be split into {} groups</source>
        <translation>{} 个卷积核无法分为 {} 组</translation>
    </message>
    <message>
        <source>{} gives {} outputs here, not {}</source>
        <translation>{} 在此处给出 {} 个输出，而不是 {} 个</translation>
    </message>
    <message>
        <source>{} has compute capability {}.{}, and 7.5 or more is needed</source>
        <translation>{} 的计算能力为 {}.{}，但需要 7.5 或更高</translation>
    </message>
    <message>
        <source>{} has no TF32, which came with compute capability 8.0</source>
        <translation>{} 不支持 TF32，该功能需要计算能力 8.0 或更高</translation>
    </message>
    <message>
        <source>{} has no example</source>
        <translation>{} 没有示例值</translation>
    </message>
    <message>
        <source>{} has no subgraph that fits its inputs</source>
        <translation>{} 没有与其输入匹配的子图</translation>
    </message>
    <message>
        <source>{} has the shape {}, but an input of {} needs {}</source>
        <translation>{} 的形状为 {}，但形状为 {} 的输入要求它为 {}</translation>
    </message>
    <message>
        <source>{} has the shape {}, but must have {} axes</source>
        <translation>{} 的形状为 {}，但必须有 {} 个轴</translation>
    </message>
    <message>
        <source>{} has the shape {}, but must have {} to {} axes</source>
        <translation>{} 的形状为 {}，但必须有 {} 到 {} 个轴</translation>
    </message>
    <message>
        <source>{} has the shape {}, but must have {}</source>
        <translation>{} 的形状为 {}，但必须为 {}</translation>
    </message>
    <message>
        <source>{} has the shape {}, but {} needs {} axes</source>
        <translation>{} 的形状为 {}，但 {} 需要 {} 个轴</translation>
    </message>
    <message>
        <source>{} has {} axes; the limit is {}</source>
        <translation>{} 有 {} 个轴；上限为 {}</translation>
    </message>
    <message>
        <source>{} holds {}, but must hold integers</source>
        <translation>{} 的类型为 {}，但必须是整数</translation>
    </message>
    <message>
        <source>{} images are not supported; convert it to JPEG or PNG</source>
        <translation>不支持 {} 图像；请转换为 JPEG 或 PNG</translation>
    </message>
    <message>
        <source>{} input and {} output channels cannot be split into {} groups</source>
        <translation>{} 个输入通道和 {} 个输出通道无法分为 {} 组</translation>
    </message>
    <message>
        <source>{} is ONNX Runtime {}, and 1.{} or later is needed</source>
        <translation>{} 是 ONNX Runtime {}，但需要 1.{} 或更高版本</translation>
    </message>
    <message>
        <source>{} is a library, but not ONNX Runtime</source>
        <translation>{} 是库文件，但不是 ONNX Runtime</translation>
    </message>
    <message>
        <source>{} is a node, not a tensor; its outputs are {}</source>
        <translation>{} 是节点，不是张量；其输出为 {}</translation>
    </message>
    <message>
        <source>{} is more than the limit of {}</source>
        <translation>{} 超过上限 {}</translation>
    </message>
    <message>
        <source>{} is no longer set</source>
        <translation>不再设置 {}</translation>
    </message>
    <message>
        <source>{} is no order of the axes of shape {}</source>
        <translation>{} 不是形状 {} 各轴的有效排列</translation>
    </message>
    <message>
        <source>{} is no scale</source>
        <translation>{} 不是有效的缩放比例</translation>
    </message>
    <message>
        <source>{} is not a tensor</source>
        <translation>{} 不是张量</translation>
    </message>
    <message>
        <source>{} is not an HTTP or HTTPS address</source>
        <translation>{} 不是 HTTP 或 HTTPS 地址</translation>
    </message>
    <message>
        <source>{} is not one of MXNet&apos;s element types</source>
        <translation>{} 不是 MXNet 的元素类型</translation>
    </message>
    <message>
        <source>{} is now set, to {}</source>
        <translation>{} 现已设置为 {}</translation>
    </message>
    <message>
        <source>{} is now {}</source>
        <translation>{} 已变为 {}</translation>
    </message>
    <message>
        <source>{} is out of memory: the arena needs {} at batch {}, and {} is free; a batch of about {} would fit</source>
        <translation>{0} 显存不足：批大小为 {2} 时内存池需要 {1}，而可用显存为 {3}；批大小约为 {4} 时可以容纳</translation>
    </message>
    <message>
        <source>{} is out of memory: the arena needs {} at batch {}, and {} is free; no batch would fit at these sizes</source>
        <translation>{0} 显存不足：批大小为 {2} 时内存池需要 {1}，而可用显存为 {3}；在这些尺寸下，任何批大小都无法容纳</translation>
    </message>
    <message>
        <source>{} is private, gated or not there (HTTP {}); check the name, or set HF_TOKEN to a token that may read it</source>
        <translation>{} 是私有的、需要授权或不存在（HTTP {}）；请检查名称，或将 HF_TOKEN 设为有读取权限的令牌</translation>
    </message>
    <message>
        <source>{} is {}, but its numbers must be from {} to {}</source>
        <translation>{} 为 {}，但其中的数值必须在 {} 到 {} 之间</translation>
    </message>
    <message>
        <source>{} is {}, but must have {} numbers</source>
        <translation>{} 为 {}，但必须包含 {} 个数值</translation>
    </message>
    <message>
        <source>{} keeps weights in {}, which the repository does not have</source>
        <translation>{} 的权重存放在 {} 中，但仓库里没有该文件</translation>
    </message>
    <message>
        <source>{} layers of this kind are not supported</source>
        <translation>不支持 {} 层的此类网络</translation>
    </message>
    <message>
        <source>{} leads to an address that is not HTTPS</source>
        <translation>{} 指向了非 HTTPS 地址</translation>
    </message>
    <message>
        <source>{} may mix the rows of a batch</source>
        <translation>{} 可能混合批内各行</translation>
    </message>
    <message>
        <source>{} needs four axes, not the shape {}</source>
        <translation>{} 需要四个轴，而不是形状 {}</translation>
    </message>
    <message>
        <source>{} needs two axes, not the shape {}</source>
        <translation>{} 需要两个轴，而不是形状 {}</translation>
    </message>
    <message>
        <source>{} of a head&apos;s {} elements cannot be turned in pairs</source>
        <translation>每个头有 {1} 个元素，无法将其中 {0} 个成对旋转</translation>
    </message>
    <message>
        <source>{} of memory is needed, and only {} is available</source>
        <translation>需要 {} 内存，但只有 {} 可用</translation>
    </message>
    <message>
        <source>{} of {} and {} is not supported</source>
        <translation>{} 不支持 {} 与 {} 的运算</translation>
    </message>
    <message>
        <source>{} of {} has no CUDA kernel</source>
        <translation>{} 没有适用于 {} 类型的 CUDA 内核</translation>
    </message>
    <message>
        <source>{} of {} is not supported</source>
        <translation>{} 不支持 {} 类型</translation>
    </message>
    <message>
        <source>{} parameters do not fit an input of {} features</source>
        <translation>{} 个参数与有 {} 个特征的输入不匹配</translation>
    </message>
    <message>
        <source>{} parts cannot fill {} outputs</source>
        <translation>{} 个部分无法对应 {} 个输出</translation>
    </message>
    <message>
        <source>{} query heads cannot share {} key heads</source>
        <translation>{} 个查询头无法共用 {} 个键头</translation>
    </message>
    <message>
        <source>{} ran out of memory while loading: the weights need {} at any batch, and {} is free</source>
        <translation>{} 在加载时显存不足：无论批大小为多少，权重都需要 {}，而可用显存为 {}</translation>
    </message>
    <message>
        <source>{} ran out of memory: the arena needs {} at batch {} and {} is free, but the libraries need room too; try a smaller batch</source>
        <translation>{0} 显存不足：批大小为 {2} 时内存池需要 {1}，可用显存为 {3}，但各个库也需要空间；请尝试更小的批大小</translation>
    </message>
    <message>
        <source>{} redirects more than {} times</source>
        <translation>{} 的重定向超过 {} 次</translation>
    </message>
    <message>
        <source>{} takes at most {} inputs, not {}</source>
        <translation>{} 最多接受 {} 个输入，而不是 {} 个</translation>
    </message>
    <message>
        <source>{}: {} is now {}</source>
        <translation>{}：{} 已变为 {}</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>没有那个文件或文件夹</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>权限不足</translation>
    </message>
    <message>
        <source>Operation not permitted</source>
        <translation>不允许的操作</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>是一个文件夹</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation>不是文件夹</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>设备上没有剩余空间</translation>
    </message>
    <message>
        <source>Disk quota exceeded</source>
        <translation>超出磁盘配额</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>文件系统为只读</translation>
    </message>
    <message>
        <source>File name too long</source>
        <translation>文件名过长</translation>
    </message>
    <message>
        <source>Input/output error</source>
        <translation>输入/输出错误</translation>
    </message>
    <message>
        <source>Cannot allocate memory</source>
        <translation>无法分配内存</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a language: use system, {}</source>
        <translation>“{}”不是可用的语言：请使用 system, {}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must end in .jsonl or .csv</source>
        <translation>“{}”必须以 .jsonl 或 .csv 结尾</translation>
    </message>
    <message>
        <source>cannot start {}: {}</source>
        <translation>无法启动 {}：{}</translation>
    </message>
    <message>
        <source>it was ended by signal {}, as when memory runs out</source>
        <translation>进程被信号 {} 终止，内存耗尽时会出现这种情况</translation>
    </message>
    <message>
        <source>the quantised operators are computed in float32, so results differ from MXNet&apos;s by its rounding</source>
        <translation>量化算子以 float32 计算，因此结果与 MXNet 相差其舍入误差</translation>
    </message>
    <message>
        <source>a sparse array has its rows out of order</source>
        <translation>稀疏数组的行顺序错误</translation>
    </message>
    <message>
        <source>a tensor may have at most {} axes</source>
        <translation>张量最多只能有 {} 个轴</translation>
    </message>
    <message>
        <source>a window of {} has more than {} elements</source>
        <translation>大小为 {} 的窗口超过 {} 个元素</translation>
    </message>
    <message>
        <source>no element type has the number {}</source>
        <translation>没有编号为 {} 的元素类型</translation>
    </message>
    <message>
        <source>the address of a tensor of {} is null or misaligned</source>
        <translation>类型为 {} 的张量地址为空或未对齐</translation>
    </message>
    <message>
        <source>the image has {} channels; the limit is {}</source>
        <translation>图像有 {} 个通道，上限为 {}</translation>
    </message>
    <message>
        <source>the tensor holds {}, not {}</source>
        <translation>张量的类型是 {}，而不是 {}</translation>
    </message>
    <message>
        <source>the tensor&apos;s elements are constant</source>
        <translation>张量的元素是常量</translation>
    </message>
    <message>
        <source>there is no tensor {} among these {}</source>
        <translation>这 {1} 个张量中没有张量 {0}</translation>
    </message>
    <message>
        <source>Batch {} ({}) is undecided: {}.</source>
        <translation>批大小 {}（{}）尚无定论：{}。</translation>
    </message>
    <message>
        <source>It meets the budget: {}.</source>
        <translation>满足预算：{}。</translation>
    </message>
    <message>
        <source>No setting is known to meet the budget.</source>
        <translation>尚不能确定有配置满足预算。</translation>
    </message>
    <message>
        <source>ONNX Runtime&apos;s int8 products saturate on this processor, so it was given the weights as uint8, which is exact but slower</source>
        <translation>ONNX Runtime 的 int8 乘积在此处理器上会饱和，因此权重以 uint8 提供，结果精确但速度较慢</translation>
    </message>
    <message>
        <source>The nearest is batch {} ({}): {}.</source>
        <translation>最接近的是批大小 {}（{}）：{}。</translation>
    </message>
    <message>
        <source>a trial run needs {}, and the limit is {}</source>
        <translation>试运行需要 {}，而上限为 {}</translation>
    </message>
    <message>
        <source>an extent of {} has no bound once it is scaled</source>
        <translation>长度 {} 缩放后没有上界</translation>
    </message>
    <message>
        <source>attribute {} is given twice</source>
        <translation>属性 {} 给出了两次</translation>
    </message>
    <message>
        <source>its function now has another opset</source>
        <translation>其函数的算子集已改变</translation>
    </message>
    <message>
        <source>memory was not measured</source>
        <translation>未测量内存</translation>
    </message>
    <message>
        <source>peak memory is {}</source>
        <translation>峰值内存为 {}</translation>
    </message>
    <message>
        <source>tensor {} is stored in segments, which is not supported</source>
        <translation>张量 {} 分段存储，不受支持</translation>
    </message>
    <message>
        <source>the batch is axis {} of {}</source>
        <translation>批维度是 {1} 的第 {0} 轴</translation>
    </message>
    <message>
        <source>the file has a graph, a tensor or a type in several parts; load it with ONNX and save it again</source>
        <translation>文件中有图、张量或类型被分成了多个部分；请用 ONNX 加载后重新保存</translation>
    </message>
    <message>
        <source>the file is of ONNX&apos;s IR version {}, and has a field that version {}, the newest known here, does not</source>
        <translation>文件的 ONNX IR 版本为 {}，其中有一个字段在此处已知的最新版本 {} 中不存在</translation>
    </message>
    <message>
        <source>the file names no pooling convention, and its shapes fit that of the versions after MXNet 0.7, so pooled sizes are rounded down</source>
        <translation>文件未指明池化约定，且其形状符合 MXNet 0.7 之后版本的约定，因此池化后的尺寸向下取整</translation>
    </message>
    <message>
        <source>the file names no pooling convention, so pooled sizes are rounded up, as in MXNet 0.7</source>
        <translation>文件未指明池化约定，因此池化后的尺寸按 MXNet 0.7 的方式向上取整</translation>
    </message>
    <message>
        <source>the function {} is defined twice</source>
        <translation>函数 {} 定义了两次</translation>
    </message>
    <message>
        <source>the length of this range has no bound</source>
        <translation>此范围的长度没有上界</translation>
    </message>
    <message>
        <source>the machines may differ, as a processor is unnamed: {}, and {}</source>
        <translation>有处理器没有名称，两台机器可能不同：{} 和 {}</translation>
    </message>
    <message>
        <source>the model has no batch axis</source>
        <translation>模型没有批维度</translation>
    </message>
    <message>
        <source>the model has no batch axis, so a batch of N is N runs, one after the other</source>
        <translation>模型没有批维度，因此批大小为 N 即依次运行 N 次</translation>
    </message>
    <message>
        <source>the output {} is not checked, since node {} ({}) draws random numbers</source>
        <translation>未核对输出 {}，因为节点 {}（{}）会生成随机数</translation>
    </message>
    <message>
        <source>the sparse tensor {} has an index outside its shape, {}</source>
        <translation>稀疏张量 {} 有索引超出其形状 {}</translation>
    </message>
    <message>
        <source>the sparse tensor {} has the shape {}, which {} values with indices of {} {} do not fit</source>
        <translation>稀疏张量 {} 的形状为 {}，与 {} 个值及 {} {} 的索引不符</translation>
    </message>
    <message>
        <source>the sparse tensor {} has two values for one place</source>
        <translation>稀疏张量 {} 在同一位置有两个值</translation>
    </message>
    <message>
        <source>the weights differ</source>
        <translation>权重不同</translation>
    </message>
    <message>
        <source>the weights may differ, as only one sweep has their hash</source>
        <translation>只有一次扫描记录了权重的哈希，权重可能不同</translation>
    </message>
    <message>
        <source>these results have version {}, and this Arenascope reads up to version {}</source>
        <translation>这些结果的版本为 {}，而此 Arenascope 最高只能读取版本 {}</translation>
    </message>
    <message>
        <source>with {}, the sparse tensors would take more than {} once dense</source>
        <translation>加上 {} 后，稀疏张量转为稠密将占用超过 {}</translation>
    </message>
    <message>
        <source>the output&apos;s shape depends on {}, which cannot be worked out beforehand</source>
        <translation>输出的形状取决于 {}，而它无法预先算出</translation>
    </message>
    <message>
        <source>this is one of the inputs; write to another file</source>
        <translation>这是输入文件之一；请写入其他文件</translation>
    </message>
    <message>
        <source>this is the model&apos;s own file; write to another one</source>
        <translation>这是模型自身的文件；请写入其他文件</translation>
    </message>
    <message>
        <source>--epoch and --params are only for {} models</source>
        <translation>--epoch 和 --params 仅适用于 {} 模型</translation>
    </message>
    <message>
        <source>FFmpeg cannot check the certificates of a DASH stream; use its HLS address</source>
        <translation>FFmpeg 无法校验 DASH 流的证书；请使用其 HLS 地址</translation>
    </message>
    <message>
        <source>a ZIP archive needs libzip, which cannot be loaded: {}</source>
        <translation>ZIP 压缩包需要 libzip，但无法加载：{}</translation>
    </message>
    <message>
        <source>a second model takes the crops of boxes, and {}</source>
        <translation>第二个模型需要检测框的裁剪图，而{}</translation>
    </message>
    <message>
        <source>a value is missing or of the wrong kind: {}</source>
        <translation>某个值缺失或类型有误：{}</translation>
    </message>
    <message>
        <source>cannot draw the boxes: {}</source>
        <translation>无法绘制检测框：{}</translation>
    </message>
    <message>
        <source>cannot open the local port that checking the certificate needs: {}</source>
        <translation>无法打开校验证书所需的本地端口：{}</translation>
    </message>
    <message>
        <source>cannot open the video: {}</source>
        <translation>无法打开视频：{}</translation>
    </message>
    <message>
        <source>cannot read the certificate authorities in {}</source>
        <translation>无法读取 {} 中的证书颁发机构</translation>
    </message>
    <message>
        <source>cannot write a temporary file: {}</source>
        <translation>无法写入临时文件：{}</translation>
    </message>
    <message>
        <source>it would have more classes than the {} that its metadata names</source>
        <translation>其类别数会多于元数据列出的 {} 个</translation>
    </message>
    <message>
        <source>it would have {} classes, but its metadata names {}</source>
        <translation>它会有 {} 个类别，而元数据列出了 {} 个</translation>
    </message>
    <message>
        <source>its boxes are not fractions of the input</source>
        <translation>其检测框不是相对输入的比例</translation>
    </message>
    <message>
        <source>its boxes are not in pixels</source>
        <translation>其检测框不以像素为单位</translation>
    </message>
    <message>
        <source>its boxes are not pairs of corners</source>
        <translation>其检测框不是成对的角点</translation>
    </message>
    <message>
        <source>its boxes would have no scores</source>
        <translation>其检测框将没有得分</translation>
    </message>
    <message>
        <source>its classes would not be whole numbers</source>
        <translation>其类别将不是整数</translation>
    </message>
    <message>
        <source>its first class is not the background</source>
        <translation>其第一个类别不是背景</translation>
    </message>
    <message>
        <source>its logits do not show whether the last class stands for no object</source>
        <translation>从其 logits 看不出最后一个类别是否表示“无物体”</translation>
    </message>
    <message>
        <source>its metadata promises finished boxes, and its output has none</source>
        <translation>其元数据声明输出最终检测框，但输出中没有</translation>
    </message>
    <message>
        <source>its output does not have the input&apos;s proportions</source>
        <translation>其输出的宽高比与输入不同</translation>
    </message>
    <message>
        <source>its outputs are not those of its task, {}</source>
        <translation>其输出与任务 {} 不符</translation>
    </message>
    <message>
        <source>its scores would not be from 0 to 1</source>
        <translation>其得分将不在 0 到 1 之间</translation>
    </message>
    <message>
        <source>no camera that gives pictures is connected; plug one in, or choose a folder of images</source>
        <translation>未连接能提供画面的摄像头；请接入一个，或选择图像文件夹</translation>
    </message>
    <message>
        <source>no video comes from this address ({}); check it, the network, and the user name and password</source>
        <translation>此地址没有视频（{}）；请检查地址、网络以及用户名和密码</translation>
    </message>
    <message>
        <source>the address gives a playlist of a kind that is not followed; give the video&apos;s own address</source>
        <translation>此地址提供的播放列表类型不受支持；请给出视频本身的地址</translation>
    </message>
    <message>
        <source>the archive is cut off or damaged</source>
        <translation>压缩包不完整或已损坏</translation>
    </message>
    <message>
        <source>the file has weights but no graph, and no config.json names its network; it is assumed to be torchvision&apos;s {}, with ReLU and plain pooling</source>
        <translation>文件只有权重而没有图，也没有 config.json 指明其网络；假定它是 torchvision 的 {}，使用 ReLU 和普通池化</translation>
    </message>
    <message>
        <source>the file is a playlist, and what it names is not opened; give the video or the address itself</source>
        <translation>该文件是播放列表，其中所列内容不会被打开；请直接给出视频或地址</translation>
    </message>
    <message>
        <source>the file is not a JSON object</source>
        <translation>该文件不是 JSON 对象</translation>
    </message>
    <message>
        <source>the image is over a limit of libheif: {}</source>
        <translation>图像超出了 libheif 的限制：{}</translation>
    </message>
    <message>
        <source>the images are prepared as {} says, and the rest of the recipe is a guess</source>
        <translation>图像按 {} 预处理，处理方案的其余部分为推测</translation>
    </message>
    <message>
        <source>the model has changed since it was opened</source>
        <translation>模型在打开后已被修改</translation>
    </message>
    <message>
        <source>the recipe &quot;{}&quot; is a guess, from the model&apos;s metadata</source>
        <translation>处理方案“{}”是根据模型的元数据推测的</translation>
    </message>
    <message>
        <source>the recipe is from {}, which is taken to be about this model</source>
        <translation>处理方案来自 {}，假定该文件描述的是此模型</translation>
    </message>
    <message>
        <source>the recipe only comes close to what {} says under {}</source>
        <translation>处理方案只能近似 {} 中 {} 的设置</translation>
    </message>
    <message>
        <source>the recipe&apos;s &quot;{}&quot; must list a short side and a long one</source>
        <translation>处理方案的“{}”必须列出短边和长边</translation>
    </message>
    <message>
        <source>the recipe&apos;s boxes need an input of one size, so its fit cannot be flexible</source>
        <translation>处理方案的检测框需要固定尺寸的输入，因此适配方式不能是 flexible</translation>
    </message>
    <message>
        <source>the repository has no model at {}; its models are {}</source>
        <translation>仓库的 {} 处没有模型；其模型有 {}</translation>
    </message>
    <message>
        <source>the result is only statistics, as no recipe is known for the model&apos;s {}, &quot;{}&quot;</source>
        <translation>结果仅为统计值，因为模型的 {}“{}”没有已知的处理方案</translation>
    </message>
    <message>
        <source>the result is only statistics, as the model does not fit the guessed recipe &quot;{}&quot;: {}</source>
        <translation>结果仅为统计值，因为模型与推测的处理方案“{}”不符：{}</translation>
    </message>
    <message>
        <source>the result is only statistics, as the model&apos;s head, &quot;{}&quot;, is not for its task, &quot;{}&quot;</source>
        <translation>结果仅为统计值，因为模型的头“{}”不适用于其任务“{}”</translation>
    </message>
    <message>
        <source>the server leads from HTTPS to HTTP, where no certificate can be checked</source>
        <translation>服务器从 HTTPS 转向了 HTTP，无法校验证书</translation>
    </message>
    <message>
        <source>the server redirects to {}, where no certificate can be checked</source>
        <translation>服务器重定向到 {}，无法校验证书</translation>
    </message>
    <message>
        <source>the server&apos;s certificate has expired, or no known authority signed it; to trust your own, name its file in SSL_CERT_FILE</source>
        <translation>服务器的证书已过期，或不是由已知机构签发；若要信任自己的证书，请在 SSL_CERT_FILE 中指定其文件</translation>
    </message>
    <message>
        <source>the server&apos;s certificate is for another host</source>
        <translation>服务器的证书属于另一台主机</translation>
    </message>
    <message>
        <source>the stream leads on to a file, or to an address whose certificate cannot be checked; give that one as the source if you trust it</source>
        <translation>此流指向一个文件，或一个无法校验证书的地址；若信任它，请直接将其作为来源</translation>
    </message>
    <message>
        <source>the video is cut off at frame {}</source>
        <translation>视频在第 {} 帧处中断</translation>
    </message>
    <message>
        <source>the video&apos;s first segment is missing</source>
        <translation>视频的第一个分段缺失</translation>
    </message>
    <message>
        <source>the weights fit {}, but {} says {}, which is not built in; export the model to ONNX</source>
        <translation>权重符合 {}，但 {} 指明的是未内置的 {}；请将模型导出为 ONNX</translation>
    </message>
    <message>
        <source>this FFmpeg cannot decode the video, whose codec is {}</source>
        <translation>此 FFmpeg 无法解码该视频，其编码为 {}</translation>
    </message>
    <message>
        <source>this is not a model in any of these formats: {}</source>
        <translation>这不是以下任何格式的模型：{}</translation>
    </message>
    <message>
        <source>this libheif cannot decode the image: {}</source>
        <translation>此 libheif 无法解码该图像：{}</translation>
    </message>
    <message>
        <source>{} has a character that no token has</source>
        <translation>{} 含有令牌中不应出现的字符</translation>
    </message>
    <message>
        <source>{} is already registered</source>
        <translation>{} 已注册</translation>
    </message>
    <message>
        <source>{} takes no more requests for {} s; try again then</source>
        <translation>{} 在 {} 秒内不再接受请求；请届时重试</translation>
    </message>
    <message>
        <source>{} wrote no profile</source>
        <translation>{} 未写出性能分析结果</translation>
    </message>
    <message>
        <source>{}: {}</source>
        <translation>{}：{}</translation>
    </message>
    <message>
        <source>--shape</source>
        <translation>“输入尺寸…”（Ctrl+I）</translation>
    </message>
    <message>
        <source>input {} has no declared shape; give it one with {}</source>
        <translation>输入 {} 未声明形状；请用 {} 指定</translation>
    </message>
    <message>
        <source>node {}: {}</source>
        <translation>节点 {}：{}</translation>
    </message>
    <message>
        <source>{}, looped</source>
        <translation>{}（循环）</translation>
    </message>
    <message>
        <source>{}, {} threads{}</source>
        <translation>{}，{} 线程{}</translation>
    </message>
    <message>
        <source>{}, {} thread{}</source>
        <translation>{}，{} 线程{}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is neither latency nor memory</source>
        <translation>“{}”既不是 latency 也不是 memory</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not K/N, with K from 0 to N</source>
        <translation>“{}”不是 K/N 的形式（K 为 0 到 N）</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a relative error, such as 1e-4</source>
        <translation>“{}”不是相对误差（如 1e-4）</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a width and a height, such as 640x480</source>
        <translation>“{}”不是宽和高（如 640x480）</translation>
    </message>
    <message>
        <source>&apos;{}&apos; sets an input that already has a file</source>
        <translation>“{}”指定的输入已经有文件</translation>
    </message>
    <message>
        <source>--min-time</source>
        <translation>“每点时长”</translation>
    </message>
    <message>
        <source>--outputs</source>
        <translation>“在此截断计算图”</translation>
    </message>
    <message>
        <source>--threads</source>
        <translation>“线程数”设为</translation>
    </message>
    <message>
        <source>--trials</source>
        <translation>“试验次数”</translation>
    </message>
    <message>
        <source>1 thread</source>
        <translation>1 个线程</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95% 区间</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Allocated</source>
        <translation>分配量</translation>
    </message>
    <message>
        <source>Arenas on the card</source>
        <translation>显卡上的 Arena</translation>
    </message>
    <message>
        <source>Arenas</source>
        <translation>内存池</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>批大小</translation>
    </message>
    <message>
        <source>Batching</source>
        <translation>批处理方式</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>预算</translation>
    </message>
    <message>
        <source>Build (ms)</source>
        <translation>构建（ms）</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>字节</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>显卡</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Compute (ms)</source>
        <translation>计算（ms）</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Download (ms)</source>
        <translation>下载（ms）</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>First run (ms)</source>
        <translation>首次运行（ms）</translation>
    </message>
    <message>
        <source>First step</source>
        <translation>起始步骤</translation>
    </message>
    <message>
        <source>Greatest</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>Heap calls</source>
        <translation>堆调用</translation>
    </message>
    <message>
        <source>How</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Infinite</source>
        <translation>无穷大</translation>
    </message>
    <message>
        <source>Interval (ms)</source>
        <translation>置信区间（ms）</translation>
    </message>
    <message>
        <source>Items/s</source>
        <translation>样本/s</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>Last step</source>
        <translation>结束步骤</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Load (ms)</source>
        <translation>加载（ms）</translation>
    </message>
    <message>
        <source>MACs at batch 1</source>
        <translation>MAC 数（批大小 1）</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Median (ms)</source>
        <translation>中位数（ms）</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>New (ms)</source>
        <translation>新（ms）</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新</translation>
    </message>
    <message>
        <source>No setting is in both sweeps.</source>
        <translation>两次扫描没有相同的设置。</translation>
    </message>
    <message>
        <source>No setting is more than {}% worse.</source>
        <translation>没有设置变差超过 {}%。</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Old (ms)</source>
        <translation>旧（ms）</translation>
    </message>
    <message>
        <source>Old</source>
        <translation>旧</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>Output at batch 1</source>
        <translation>输出（批大小 1）</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数量</translation>
    </message>
    <message>
        <source>Peak memory (MiB)</source>
        <translation>峰值内存（MiB）</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Quartiles (ms)</source>
        <translation>四分位数（ms）</translation>
    </message>
    <message>
        <source>Relative error</source>
        <translation>相对误差</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行次数</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>采样</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Settings that are more than {}% worse, broken or gone: {} of {}.</source>
        <translation>变差超过 {}%、出错或缺失的设置：{} 个，共 {} 个。</translation>
    </message>
    <message>
        <source>Settings whose outputs differ from cpu-plain&apos;s were left out.</source>
        <translation>已略去输出与 cpu-plain 不同的配置。</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Some settings have too few trials to be judged; take {} for each sweep.</source>
        <translation>部分设置的试验次数太少，无法判断；请每次扫描做 {} 次试验。</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>策略</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>张量</translation>
    </message>
    <message>
        <source>TensorRT takes only a part of the graph, and the sizes of {}, which that part reads, cannot be given in advance; try static_shape=true, or cut the graph before it with {}</source>
        <translation>TensorRT 只接管计算图的一部分，而该部分读取的 {} 的尺寸无法预先给出；请尝试 static_shape=true，或用{}在它之前截断计算图</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>线程数</translation>
    </message>
    <message>
        <source>Throughput (items/s)</source>
        <translation>吞吐量（样本/s）</translation>
    </message>
    <message>
        <source>Total (ms)</source>
        <translation>总耗时（ms）</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Upload (ms)</source>
        <translation>上传（ms）</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Wasted rows</source>
        <translation>浪费的行</translation>
    </message>
    <message>
        <source>Zeros</source>
        <translation>零值</translation>
    </message>
    <message>
        <source>`sweep --output`</source>
        <translation>“保存…”</translation>
    </message>
    <message>
        <source>a table will not replace these results</source>
        <translation>不会用表格替换这些结果</translation>
    </message>
    <message>
        <source>added</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>agree</source>
        <translation>一致</translation>
    </message>
    <message>
        <source>an image is for a model with one input, so it cannot go with an array</source>
        <translation>图像只适用于单输入模型，因此不能与数组同时使用</translation>
    </message>
    <message>
        <source>better</source>
        <translation>更好</translation>
    </message>
    <message>
        <source>cannot create the folder: {}</source>
        <translation>无法创建文件夹：{}</translation>
    </message>
    <message>
        <source>cannot run</source>
        <translation>无法运行</translation>
    </message>
    <message>
        <source>differ</source>
        <translation>不一致</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>falls back</source>
        <translation>回退</translation>
    </message>
    <message>
        <source>inconclusive</source>
        <translation>无法确定</translation>
    </message>
    <message>
        <source>looped</source>
        <translation>循环执行</translation>
    </message>
    <message>
        <source>meets: {}</source>
        <translation>满足：{}</translation>
    </message>
    <message>
        <source>misses: {}</source>
        <translation>未满足：{}</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>not checked</source>
        <translation>未核对</translation>
    </message>
    <message>
        <source>p90 (ms)</source>
        <translation>p90（ms）</translation>
    </message>
    <message>
        <source>p99 (ms)</source>
        <translation>p99（ms）</translation>
    </message>
    <message>
        <source>rebatched</source>
        <translation>已改写批次</translation>
    </message>
    <message>
        <source>same</source>
        <translation>相同</translation>
    </message>
    <message>
        <source>the arena needs {}, and the limit is {}</source>
        <translation>Arena 需要 {}，而上限是 {}</translation>
    </message>
    <message>
        <source>the command compares two files, so save the results first</source>
        <translation>该命令比较两个文件，请先保存结果</translation>
    </message>
    <message>
        <source>the default thread count changed from {} to {}; sweep with {} {} to compare like with like</source>
        <translation>默认线程数从 {} 变为 {}；请将{} {} 后再扫描，以便同等比较</translation>
    </message>
    <message>
        <source>the model has no input left for this file</source>
        <translation>模型没有剩余的输入可用于此文件</translation>
    </message>
    <message>
        <source>the model needs its inputs, as in --input {}=FILE.npy</source>
        <translation>模型需要输入，例如 --input {}=FILE.npy</translation>
    </message>
    <message>
        <source>the trials are too noisy for this limit, so that chance can fail an unchanged model; raise {} or {}</source>
        <translation>试验的噪声对此限值而言过大，未改动的模型也可能偶然不通过；请提高{}或{}</translation>
    </message>
    <message>
        <source>the value is empty</source>
        <translation>值为空</translation>
    </message>
    <message>
        <source>this build cannot read images</source>
        <translation>此构建无法读取图像</translation>
    </message>
    <message>
        <source>this command takes one back end; sweep compares several</source>
        <translation>此命令只接受一个后端；sweep 可比较多个</translation>
    </message>
    <message>
        <source>this is not a results file; {} writes one</source>
        <translation>这不是结果文件；可用{}写出一个</translation>
    </message>
    <message>
        <source>too few trials</source>
        <translation>试验次数太少</translation>
    </message>
    <message>
        <source>too few</source>
        <translation>采样不足</translation>
    </message>
    <message>
        <source>two back ends are compared, not {}</source>
        <translation>只能比较两个后端，而不是 {} 个</translation>
    </message>
    <message>
        <source>undecided: {}</source>
        <translation>未确定：{}</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>worse</source>
        <translation>更差</translation>
    </message>
    <message>
        <source>wrong outputs</source>
        <translation>输出错误</translation>
    </message>
    <message>
        <source>{} is kept; the points go to {}</source>
        <translation>保留 {}；测量点写入 {}</translation>
    </message>
    <message>
        <source>{} of {}</source>
        <translation>{} / {}</translation>
    </message>
    <message>
        <source>{} threads</source>
        <translation>{} 个线程</translation>
    </message>
    <message>
        <source>{}, over the limit</source>
        <translation>{}，超出限值</translation>
    </message>
    <message>
        <source>No setting seems more than {}% worse, but the noise leaves some in doubt.</source>
        <translation>似乎没有设置变差超过 {}%，但噪声使部分设置无法确定。</translation>
    </message>
    <message>
        <source>the model has several inputs, so name one of them, as in {}: {}</source>
        <translation>模型有多个输入，请指明其中一个（如 {}）：{}</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>a layer norm does its work</source>
        <translation>由层归一化完成其工作</translation>
    </message>
    <message>
        <source>bf16 needs AVX-512 BF16 or Arm&apos;s BF16, and this processor runs {} without it</source>
        <translation>bf16 需要 AVX-512 BF16 或 Arm 的 BF16，而此处理器运行的 {} 不含这些指令</translation>
    </message>
    <message>
        <source>its elements are 8-bit codes and lie in rows</source>
        <translation>其元素为 8 位编码，且按行存放</translation>
    </message>
    <message>
        <source>its input is channels-last</source>
        <translation>其输入通道在后</translation>
    </message>
    <message>
        <source>kept in float32, since rounding it would show in the results</source>
        <translation>保持 float32，因为舍入会影响结果</translation>
    </message>
    <message>
        <source>the option precision must be fp32, tf32, fp16 or bf16, not {}</source>
        <translation>选项 precision 必须是 fp32、tf32、fp16 或 bf16，而不是 {}</translation>
    </message>
    <message>
        <source>the steps around it work on the codes themselves</source>
        <translation>其前后的步骤直接处理编码</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a number</source>
        <translation>“{}”不是数字</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a page: use graph, memory, benchmark, optimise or live</source>
        <translation>“{}”不是页面：请使用 graph、memory、benchmark、optimise 或 live</translation>
    </message>
    <message>
        <source>About {} samples would settle whether it is within the limit.</source>
        <translation>约 {} 个样本即可确定它是否在限度之内。</translation>
    </message>
    <message>
        <source>Agreement, %</source>
        <translation>一致率，%</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>框</translation>
    </message>
    <message>
        <source>Calibrating</source>
        <translation>正在校准</translation>
    </message>
    <message>
        <source>Choosing layers</source>
        <translation>正在选择层</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Differs most</source>
        <translation>差异最大</translation>
    </message>
    <message>
        <source>Error in int8, %</source>
        <translation>int8 误差，%</translation>
    </message>
    <message>
        <source>From</source>
        <translation>原为</translation>
    </message>
    <message>
        <source>Its outputs stray too far to trust that on {} samples.</source>
        <translation>其输出偏差过大，仅凭 {} 个样本不足为信。</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>层</translation>
    </message>
    <message>
        <source>Mean IoU, %</source>
        <translation>平均 IoU，%</translation>
    </message>
    <message>
        <source>Measuring each layer</source>
        <translation>正在测量各层</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>No faster model is within the limit. The closest ({}) {}, and {}.</source>
        <translation>没有更快的模型在限度之内。最接近的（{}）{}，{}。</translation>
    </message>
    <message>
        <source>No int8 model is surely faster on {} here. The fastest ({}) {}, and {}.</source>
        <translation>本机上没有在 {} 上确实更快的 int8 模型。最快的（{}）{}，{}。</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>照片</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>正在评分</translation>
    </message>
    <message>
        <source>Taken for</source>
        <translation>误认为</translation>
    </message>
    <message>
        <source>The new model ({}) {}. It {}.</source>
        <translation>新模型（{}）{}。它{}。</translation>
    </message>
    <message>
        <source>There are no labels, so it was judged by its agreement with the float model.</source>
        <translation>没有标注，因此按其与浮点模型的一致率评判。</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>正在计时</translation>
    </message>
    <message>
        <source>Top-1, %</source>
        <translation>Top-1，%</translation>
    </message>
    <message>
        <source>Top-5, %</source>
        <translation>Top-5，%</translation>
    </message>
    <message>
        <source>a box has a negative size</source>
        <translation>有一个框的尺寸为负</translation>
    </message>
    <message>
        <source>a box lies outside the photo</source>
        <translation>有一个框在照片之外</translation>
    </message>
    <message>
        <source>a box lies outside the photo; its numbers must be fractions from 0 to 1</source>
        <translation>有一个框在照片之外；其数值必须是 0 到 1 的比例</translation>
    </message>
    <message>
        <source>a line has {} numbers, and should have a class and a box or an outline</source>
        <translation>有一行含 {} 个数，应为一个类别加一个框或轮廓</translation>
    </message>
    <message>
        <source>a mask must be a PNG file</source>
        <translation>掩码必须是 PNG 文件</translation>
    </message>
    <message>
        <source>agreement</source>
        <translation>一致率</translation>
    </message>
    <message>
        <source>all int8</source>
        <translation>全 int8</translation>
    </message>
    <message>
        <source>an Ultralytics data set has names and val, and this has no names</source>
        <translation>Ultralytics 数据集应有 names 和 val，此文件没有 names</translation>
    </message>
    <message>
        <source>an Ultralytics data set has names and val, and this has no val</source>
        <translation>Ultralytics 数据集应有 names 和 val，此文件没有 val</translation>
    </message>
    <message>
        <source>boxes left out because the model lacks their class: {}</source>
        <translation>因模型没有其类别而略去的框：{}</translation>
    </message>
    <message>
        <source>boxes that reach past their photo, and are scored as they are: {}</source>
        <translation>超出照片、按原样评分的框：{}</translation>
    </message>
    <message>
        <source>calibrating and judging take at least {} samples, and there are {}</source>
        <translation>校准和评判至少需要 {} 个样本，现有 {} 个</translation>
    </message>
    <message>
        <source>choose the photos first</source>
        <translation>请先选择照片</translation>
    </message>
    <message>
        <source>every layer is to stay in float, so there is nothing to quantise</source>
        <translation>所有层都要保持浮点，因此没有可量化的内容</translation>
    </message>
    <message>
        <source>failures of a compared model, which count against it: {}</source>
        <translation>被比较模型的失败（计为错误）：{}</translation>
    </message>
    <message>
        <source>gains {} points of {} ({} to {})</source>
        <translation>提高 {} 个点的{}（{} 至 {}）</translation>
    </message>
    <message>
        <source>image_id {}</source>
        <translation>image_id {}</translation>
    </message>
    <message>
        <source>int8, {} in float</source>
        <translation>int8，{} 层浮点</translation>
    </message>
    <message>
        <source>is {} times as fast</source>
        <translation>速度为 {} 倍</translation>
    </message>
    <message>
        <source>it gives a NaN or an infinity in {}</source>
        <translation>它在 {} 中产生 NaN 或无穷大</translation>
    </message>
    <message>
        <source>it gives a NaN</source>
        <translation>它产生 NaN</translation>
    </message>
    <message>
        <source>it has no array named {}</source>
        <translation>其中没有名为 {} 的数组</translation>
    </message>
    <message>
        <source>it has {} classes and the model {}, which have no names to match; give the model&apos;s recipe labels</source>
        <translation>它有 {} 个类别，而模型有 {} 个且没有可匹配的名称；请为模型的配方提供标签</translation>
    </message>
    <message>
        <source>its photos are not at {}</source>
        <translation>其照片不在 {}</translation>
    </message>
    <message>
        <source>its photos are not beside it; name the folder that has them</source>
        <translation>其照片不在旁边；请指明照片所在的文件夹</translation>
    </message>
    <message>
        <source>its recipe gives another kind of result than that of {}</source>
        <translation>其配方给出的结果种类与 {} 的不同</translation>
    </message>
    <message>
        <source>its weights hold a NaN or an infinity</source>
        <translation>其权重含有 NaN 或无穷大</translation>
    </message>
    <message>
        <source>labels with no photo: {}</source>
        <translation>没有照片的标注：{}</translation>
    </message>
    <message>
        <source>line {} is not as Ultralytics&apos; YAML has it: {}</source>
        <translation>第 {} 行不符合 Ultralytics 的 YAML：{}</translation>
    </message>
    <message>
        <source>loses {} points of {} ({} to {})</source>
        <translation>损失 {} 个点的{}（{} 至 {}）</translation>
    </message>
    <message>
        <source>masks can only score a model whose recipe gives masks</source>
        <translation>掩码只能为配方给出掩码的模型评分</translation>
    </message>
    <message>
        <source>mean IoU</source>
        <translation>平均 IoU</translation>
    </message>
    <message>
        <source>no layer that can be quantised is named {}</source>
        <translation>没有名为 {} 的可量化层</translation>
    </message>
    <message>
        <source>no sample can be used for calibrating; of the last one: {}</source>
        <translation>没有样本可用于校准；最后一个：{}</translation>
    </message>
    <message>
        <source>no sample is left to use</source>
        <translation>没有剩下可用的样本</translation>
    </message>
    <message>
        <source>no subfolder is named after one of the model&apos;s classes, so the photos have no labels</source>
        <translation>没有子文件夹以模型的类别命名，因此照片没有标注</translation>
    </message>
    <message>
        <source>no subfolder is named after one of the model&apos;s classes, so there is nothing to score; without labels, compare it with another model</source>
        <translation>没有子文件夹以模型的类别命名，因此无法评分；没有标注时，请与另一个模型比较</translation>
    </message>
    <message>
        <source>none of its classes, such as {}, is one of the model&apos;s, such as {}; give the model&apos;s recipe labels with the same names</source>
        <translation>其类别（如 {}）都不是模型的类别（如 {}）；请为模型的配方提供同名标签</translation>
    </message>
    <message>
        <source>none of its photos has a label file in a folder named labels, beside the one named images</source>
        <translation>其照片在 images 旁的 labels 文件夹中都没有标注文件</translation>
    </message>
    <message>
        <source>only classes, boxes and masks can be scored against labels; compare it with another model</source>
        <translation>只有类别、框和掩码能按标注评分；请与另一个模型比较</translation>
    </message>
    <message>
        <source>original</source>
        <translation>原始</translation>
    </message>
    <message>
        <source>photos left out because their label is wrong: {}</source>
        <translation>因标注有误而略去的照片：{}</translation>
    </message>
    <message>
        <source>photos left out because they have no label: {}</source>
        <translation>因没有标注而略去的照片：{}</translation>
    </message>
    <message>
        <source>photos with no label file, which are taken to show nothing: {}</source>
        <translation>没有标注文件、视为没有目标的照片：{}</translation>
    </message>
    <message>
        <source>samples left out because they cannot be used: {}</source>
        <translation>因无法使用而略去的样本：{}</translation>
    </message>
    <message>
        <source>the data set names no class {}</source>
        <translation>数据集中没有类别 {}</translation>
    </message>
    <message>
        <source>the file names no class {}</source>
        <translation>文件中没有类别 {}</translation>
    </message>
    <message>
        <source>the file names no class</source>
        <translation>文件中没有任何类别</translation>
    </message>
    <message>
        <source>the image {} has no size</source>
        <translation>图像 {} 没有尺寸</translation>
    </message>
    <message>
        <source>the label is for {}×{} pixels, and the upright photo has {}×{}</source>
        <translation>标注对应 {}×{} 像素，而摆正后的照片为 {}×{}</translation>
    </message>
    <message>
        <source>the mask has colours in place of the classes&apos; numbers; save it in grey or with a palette</source>
        <translation>掩码用的是颜色而非类别编号；请保存为灰度或调色板图像</translation>
    </message>
    <message>
        <source>the mask has the class {}, and the model has only {}</source>
        <translation>掩码含有类别 {}，而模型只有 {} 个类别</translation>
    </message>
    <message>
        <source>the mask is black and white, and the model has {} classes</source>
        <translation>掩码是黑白的，而模型有 {} 个类别</translation>
    </message>
    <message>
        <source>the model has no 2-D convolution and no product with constant weights, so int8 would gain nothing</source>
        <translation>模型没有二维卷积，也没有常量权重的乘积，因此 int8 没有收益</translation>
    </message>
    <message>
        <source>the model has no class {}</source>
        <translation>模型没有类别 {}</translation>
    </message>
    <message>
        <source>the model is already quantised (its node {} is a {}); start from its float original</source>
        <translation>模型已经量化（其节点 {} 是 {}）；请从浮点原始模型开始</translation>
    </message>
    <message>
        <source>the models find nothing in these photos, so there is nothing to compare</source>
        <translation>模型在这些照片中什么也没找到，因此无从比较</translation>
    </message>
    <message>
        <source>the recipe in its metadata was a guess</source>
        <translation>其元数据中的配方是猜测的</translation>
    </message>
    <message>
        <source>there is no data.yaml or COCO .json for these photos, so there is nothing to score; without labels, compare it with another model</source>
        <translation>这些照片没有 data.yaml 或 COCO .json，因此无法评分；没有标注时，请与另一个模型比较</translation>
    </message>
    <message>
        <source>there is no folder of masks beside these photos, so there is nothing to score; without labels, compare it with another model</source>
        <translation>这些照片旁没有掩码文件夹，因此无法评分；没有标注时，请与另一个模型比较</translation>
    </message>
    <message>
        <source>these labels are boxes, and the model&apos;s recipe gives none</source>
        <translation>这些标注是框，而模型的配方不给出框</translation>
    </message>
    <message>
        <source>this is not COCO&apos;s JSON: {}</source>
        <translation>这不是 COCO 的 JSON：{}</translation>
    </message>
    <message>
        <source>this is not a folder, an Ultralytics .yaml or a COCO .json</source>
        <translation>这不是文件夹、Ultralytics .yaml 或 COCO .json</translation>
    </message>
    <message>
        <source>top-1</source>
        <translation>Top-1</translation>
    </message>
    <message>
        <source>{} agrees with {} to {}% on {} samples, which have no labels.</source>
        <translation>{} 与 {} 的一致率为 {}%（{} 个无标注样本）。</translation>
    </message>
    <message>
        <source>{} and {}% of the size</source>
        <translation>{}，大小为 {}%</translation>
    </message>
    <message>
        <source>{} in int8</source>
        <translation>{} 的 int8 版本</translation>
    </message>
    <message>
        <source>{} scores {}% in {} on {} photos.</source>
        <translation>{} 得分 {}%（{}，{} 张照片）。</translation>
    </message>
    <message>
        <source>{} takes the recipe of {}</source>
        <translation>{} 采用 {} 的配方</translation>
    </message>
    <message>
        <source>{}, ms</source>
        <translation>{}，ms</translation>
    </message>
    <message>
        <source>{}: it is listed again</source>
        <translation>{}：重复列出</translation>
    </message>
    <message>
        <source>{}; and more</source>
        <translation>{}；等等</translation>
    </message>
    <message>
        <source>ONNX Runtime&apos;s log says: {}</source>
        <translation>ONNX Runtime 的日志显示：{}</translation>
    </message>
    <message>
        <source>ONNX Runtime&apos;s {} provider does not take it</source>
        <translation>ONNX Runtime 的 {} 提供程序不接受它</translation>
    </message>
    <message>
        <source>TensorRT keeps to fp32 only in a process that starts with NVIDIA_TF32_OVERRIDE=0; set that variable, or ask for precision=tf32</source>
        <translation>只有在以 NVIDIA_TF32_OVERRIDE=0 启动的进程中，TensorRT 才会保持 fp32；请设置该变量，或指定 precision=tf32</translation>
    </message>
    <message>
        <source>a COCO file has lists of images, annotations and categories, and this has no list &quot;{}&quot;</source>
        <translation>COCO 文件应有 images、annotations 和 categories 列表，而此文件没有列表“{}”</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>一个整数</translation>
    </message>
    <message>
        <source>by the engine that cuDNN ranks first at each size</source>
        <translation>使用 cuDNN 在各尺寸下排名第一的引擎</translation>
    </message>
    <message>
        <source>cuDNN declines a convolution, so a far slower kernel runs it</source>
        <translation>cuDNN 拒绝了一个卷积，因此改由慢得多的内核运行</translation>
    </message>
    <message>
        <source>cuDNN has no engine for it</source>
        <translation>cuDNN 没有适用于它的引擎</translation>
    </message>
    <message>
        <source>cuDNN {} was built for CUDA {}, and this build needs one for CUDA {}</source>
        <translation>cuDNN {} 是为 CUDA {} 构建的，而此版本需要适用于 CUDA {} 的 cuDNN</translation>
    </message>
    <message>
        <source>four numbers</source>
        <translation>四个数</translation>
    </message>
    <message>
        <source>it has no &quot;{}&quot;</source>
        <translation>缺少“{}”</translation>
    </message>
    <message>
        <source>its &quot;{}&quot; is {}, and should be {}</source>
        <translation>其“{}”为 {}，而应为{}</translation>
    </message>
    <message>
        <source>its graph does not show whether its fifth column is an objectness or a class; name the recipe yolox, yolov5 or yolov8</source>
        <translation>从其计算图看不出第五列是目标置信度还是类别；请指定配方 yolox、yolov5 或 yolov8</translation>
    </message>
    <message>
        <source>its id, {}, is also that of {}</source>
        <translation>其 id {} 与 {} 的相同</translation>
    </message>
    <message>
        <source>provider.{}={} contradicts {}={}</source>
        <translation>provider.{}={} 与 {}={} 矛盾</translation>
    </message>
    <message>
        <source>steps are launched one by one, which is slower, since they could not be captured as a graph: {}</source>
        <translation>各步骤无法捕获为图，只能逐个启动，速度较慢：{}</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>the CUDA provider computes in the model&apos;s own types, so it takes precision=fp32 or tf32; for fp16, give it a float16 model</source>
        <translation>CUDA 提供程序按模型自身的类型计算，因此只接受 precision=fp32 或 tf32；如需 fp16，请提供 float16 模型</translation>
    </message>
    <message>
        <source>the card takes one scale for a tensor or for a channel, not for a block</source>
        <translation>显卡只接受按张量或按通道的缩放系数，不接受按块的</translation>
    </message>
    <message>
        <source>the card takes only constant float32 scales</source>
        <translation>显卡只接受常量 float32 缩放系数</translation>
    </message>
    <message>
        <source>the provider {} has no option for the precision</source>
        <translation>提供程序 {} 没有精度选项</translation>
    </message>
    <message>
        <source>{} cannot be turned on: ONNX Runtime would replay its first run, so later outputs and times would be false</source>
        <translation>不能开启 {}：ONNX Runtime 会重放第一次运行，之后的输出和时间都将是错误的</translation>
    </message>
    <message>
        <source>{} must be none, or batch sizes such as 1,8, not {}</source>
        <translation>{} 必须是 none 或批大小（如 1,8），而不是 {}</translation>
    </message>
    <message>
        <source>--dim</source>
        <translation>“输入尺寸…”（Ctrl+I）</translation>
    </message>
    <message>
        <source>dimension {} cannot be {}; it must be from {} to {}</source>
        <translation>维度 {} 不能为 {}；必须在 {} 到 {} 之间</translation>
    </message>
    <message>
        <source>dimension {} cannot be {}; it must be {} or more</source>
        <translation>维度 {} 不能为 {}；必须至少为 {}</translation>
    </message>
    <message>
        <source>dimension {} cannot be {}; the nearest size that fits is {}</source>
        <translation>维度 {} 不能为 {}；最接近的可用大小是 {}</translation>
    </message>
    <message>
        <source>dimension {} follows from others, and is {}</source>
        <translation>维度 {} 由其他维度决定，为 {}</translation>
    </message>
    <message>
        <source>dimension {} was not given, so it is set to {}; {} changes it</source>
        <translation>未指定维度 {}，因此设为 {}；可用 {} 更改</translation>
    </message>
    <message>
        <source>GroupQueryAttention with no new keys is not supported</source>
        <translation>不支持没有新键的 GroupQueryAttention</translation>
    </message>
    <message>
        <source>MatMulNBits with empty weights is not supported</source>
        <translation>不支持权重为空的 MatMulNBits</translation>
    </message>
    <message>
        <source>a block of {} codes is not a power of two from 16 up</source>
        <translation>包含 {} 个编码的块，其大小不是 16 或以上的 2 的幂</translation>
    </message>
    <message>
        <source>a cos_cache that is wider than rotary_embedding_dim is not supported</source>
        <translation>不支持比 rotary_embedding_dim 更宽的 cos_cache</translation>
    </message>
    <message>
        <source>a head has {} pairs, but there are {} angles</source>
        <translation>一个头有 {} 对元素，但有 {} 个角度</translation>
    </message>
    <message>
        <source>a matrix of codes cannot have {} rows and {} columns</source>
        <translation>编码矩阵不能有 {} 行 {} 列</translation>
    </message>
    <message>
        <source>codes of {} bits are not supported</source>
        <translation>不支持 {} 位的编码</translation>
    </message>
    <message>
        <source>do_rotary needs cos_cache and sin_cache</source>
        <translation>do_rotary 需要 cos_cache 和 sin_cache</translation>
    </message>
    <message>
        <source>keys and values must be given together</source>
        <translation>键和值必须同时给出</translation>
    </message>
    <message>
        <source>packed codes must be uint8, not {}</source>
        <translation>打包的编码必须是 uint8，而不是 {}</translation>
    </message>
    <message>
        <source>past keys and past values must be given together</source>
        <translation>历史键和历史值必须同时给出</translation>
    </message>
    <message>
        <source>position {} is outside the {} that have angles</source>
        <translation>位置 {} 超出了具有角度的 {} 个位置</translation>
    </message>
    <message>
        <source>positions must be {}, not {}</source>
        <translation>位置必须是 {}，而不是 {}</translation>
    </message>
    <message>
        <source>seqlens_k and total_sequence_length must both be given</source>
        <translation>必须同时给出 seqlens_k 和 total_sequence_length</translation>
    </message>
    <message>
        <source>seqlens_k is {} for sample {}, but must be from {} to {}</source>
        <translation>seqlens_k 为 {}（样本 {}），但必须在 {} 到 {} 之间</translation>
    </message>
    <message>
        <source>the cache and the new tokens make {} positions, but the total length is {}</source>
        <translation>缓存和新词元共有 {} 个位置，但总长度为 {}</translation>
    </message>
    <message>
        <source>the codes take {} bytes, but must take {}</source>
        <translation>编码占 {} 字节，但应占 {} 字节</translation>
    </message>
    <message>
        <source>the input {} is not supported</source>
        <translation>不支持输入 {}</translation>
    </message>
    <message>
        <source>the total length is {}, but there are {} new tokens</source>
        <translation>总长度为 {}，但有 {} 个新词元</translation>
    </message>
    <message>
        <source>the width of the heads, {}, changes between runs</source>
        <translation>头的宽度 {} 在各次运行之间会变化</translation>
    </message>
    <message>
        <source>the zero points have {} elements, but must have {}</source>
        <translation>零点有 {} 个元素，但应有 {} 个</translation>
    </message>
    <message>
        <source>there are angles for {} positions, but the total length is {}</source>
        <translation>只有 {} 个位置的角度，但总长度为 {}</translation>
    </message>
    <message>
        <source>there are {} lengths for {} samples</source>
        <translation>有 {} 个长度，对应 {} 个样本</translation>
    </message>
    <message>
        <source>there are {} scales for {} blocks</source>
        <translation>有 {} 个缩放系数，对应 {} 个块</translation>
    </message>
    <message>
        <source>total_sequence_length has the shape {}, but must be one number</source>
        <translation>total_sequence_length 的形状为 {}，但必须是单个数</translation>
    </message>
    <message>
        <source>{} elements cannot be split into {} heads</source>
        <translation>{} 个元素无法分成 {} 个头</translation>
    </message>
    <message>
        <source>{} with a quantize_axis of {} is not supported</source>
        <translation>{} 不支持取值为 {} 的 quantize_axis</translation>
    </message>
    <message>
        <source>{} with a {} of {} is not supported</source>
        <translation>{} 不支持 {} 取值为 {}</translation>
    </message>
    <message>
        <source>--cache</source>
        <translation>--cache</translation>
    </message>
    <message>
        <source>--signature is only for {} models</source>
        <translation>--signature 仅适用于 {} 模型</translation>
    </message>
    <message>
        <source>--signature</source>
        <translation>--signature</translation>
    </message>
    <message>
        <source>--size-cap</source>
        <translation>“输入尺寸…”（Ctrl+I）</translation>
    </message>
    <message>
        <source>Another back end&apos;s best is batch {} ({}): {}, at {} ms.</source>
        <translation>另一个后端的最佳设置是批大小 {}（{}）：{}，耗时 {} ms。</translation>
    </message>
    <message>
        <source>Batch {} ({}) is fastest: {}, at {} ms a batch.</source>
        <translation>批大小 {}（{}）最快：{}，每批 {} ms。</translation>
    </message>
    <message>
        <source>The first token takes {} ms ({}).</source>
        <translation>首个词元耗时 {} ms（{}）。</translation>
    </message>
    <message>
        <source>Throughput (tokens/s)</source>
        <translation>吞吐量（词元/秒）</translation>
    </message>
    <message>
        <source>Time to the first token (ms)</source>
        <translation>首个词元耗时（ms）</translation>
    </message>
    <message>
        <source>Tokens in the cache</source>
        <translation>缓存中的词元数</translation>
    </message>
    <message>
        <source>Tokens in the prompt</source>
        <translation>提示中的词元数</translation>
    </message>
    <message>
        <source>Tokens/s</source>
        <translation>词元/秒</translation>
    </message>
    <message>
        <source>Within the budget, batch {} ({}) is fastest: {}, at {} ms a batch.</source>
        <translation>在预算内，批大小 {}（{}）最快：{}，每批 {} ms。</translation>
    </message>
    <message>
        <source>a result with a scale for each channel is not supported</source>
        <translation>不支持逐通道缩放的结果</translation>
    </message>
    <message>
        <source>a scale is negative or not finite</source>
        <translation>某个缩放系数为负或不是有限值</translation>
    </message>
    <message>
        <source>a size that is computed from values is {}, but must be from {} to {}</source>
        <translation>由数值算出的尺寸为 {}，但必须在 {} 到 {} 之间</translation>
    </message>
    <message>
        <source>a size that is computed from values is {}, past its cap of {}; --size-cap raises it</source>
        <translation>由数值算出的尺寸为 {}，超过了上限 {}；可通过“输入尺寸…”（Ctrl+I）或 --size-cap 提高上限</translation>
    </message>
    <message>
        <source>a size that is computed from values may be up to {}; {} changes that</source>
        <translation>由数值算出的尺寸最大可为 {}；可通过 {} 更改</translation>
    </message>
    <message>
        <source>an Arm Ethos-U</source>
        <translation>Arm Ethos-U</translation>
    </message>
    <message>
        <source>an Edge TPU</source>
        <translation>Edge TPU</translation>
    </message>
    <message>
        <source>an NPU</source>
        <translation>NPU</translation>
    </message>
    <message>
        <source>an NXP Neutron</source>
        <translation>NXP Neutron</translation>
    </message>
    <message>
        <source>an output of {} does not follow from an input of {}</source>
        <translation>输出 {} 无法由输入 {} 得出</translation>
    </message>
    <message>
        <source>batch_dims is {}, but must be from 0 to the axis, {}</source>
        <translation>batch_dims 为 {}，但必须介于 0 和轴 {} 之间</translation>
    </message>
    <message>
        <source>blocks of {} do not fit the shape {}</source>
        <translation>大小为 {} 的块与形状 {} 不符</translation>
    </message>
    <message>
        <source>buffer</source>
        <translation>缓冲区</translation>
    </message>
    <message>
        <source>cache of {}</source>
        <translation>缓存 {}</translation>
    </message>
    <message>
        <source>cache</source>
        <translation>缓存</translation>
    </message>
    <message>
        <source>diagonal recurrent weights are not supported</source>
        <translation>不支持对角循环权重</translation>
    </message>
    <message>
        <source>each token copies the cache, since {}</source>
        <translation>每个词元都会复制缓存，因为{}</translation>
    </message>
    <message>
        <source>inputs of strings take integers, which ONNX Runtime gets as text: {}</source>
        <translation>字符串输入改为接受整数，ONNX Runtime 收到的是其文本形式：{}</translation>
    </message>
    <message>
        <source>it has {} axes; the limit is {}</source>
        <translation>它有 {} 个轴；上限为 {}</translation>
    </message>
    <message>
        <source>it has {} bytes, too few for {} of shape {}</source>
        <translation>它只有 {0} 字节，不足以容纳形状为 {2} 的 {1}</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>它已损坏</translation>
    </message>
    <message>
        <source>it takes more than {}</source>
        <translation>它超过了 {}</translation>
    </message>
    <message>
        <source>it would take more than {} once it is dense</source>
        <translation>转为稠密形式后将超过 {}</translation>
    </message>
    <message>
        <source>its body must take and give {} values</source>
        <translation>其循环体必须接收并给出 {} 个值</translation>
    </message>
    <message>
        <source>its input {} is {}, which is not supported</source>
        <translation>其输入 {} 为 {}，不受支持</translation>
    </message>
    <message>
        <source>its names and lists take more than {}</source>
        <translation>其名称和列表超过了 {}</translation>
    </message>
    <message>
        <source>its recurrent state starts from zero in each run</source>
        <translation>其循环状态在每次运行时都从零开始</translation>
    </message>
    <message>
        <source>its sparse indices do not fit its shape</source>
        <translation>其稀疏索引与形状不符</translation>
    </message>
    <message>
        <source>its {} scales and {} zero points do not fit its shape, {}</source>
        <translation>其 {} 个缩放系数和 {} 个零点与形状 {} 不符</translation>
    </message>
    <message>
        <source>no cache was planned for; --cache plans one</source>
        <translation>未规划缓存；可用 --cache 规划</translation>
    </message>
    <message>
        <source>one of its branches does not fit these sizes</source>
        <translation>它的一个分支不适合这些大小</translation>
    </message>
    <message>
        <source>operator</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>output {} is not input {} with the new tokens</source>
        <translation>输出 {} 不是输入 {} 加上新词元</translation>
    </message>
    <message>
        <source>outputs of maps, sequences or strings are computed but not returned, and only give true: {}</source>
        <translation>映射、序列或字符串类型的输出会被计算但不返回，只给出 true：{}</translation>
    </message>
    <message>
        <source>shuffled weights are not supported</source>
        <translation>不支持重排过的权重</translation>
    </message>
    <message>
        <source>soft suppression is not supported</source>
        <translation>不支持软抑制</translation>
    </message>
    <message>
        <source>some of its metadata is left out: {}</source>
        <translation>已略去部分元数据：{}</translation>
    </message>
    <message>
        <source>subgraph</source>
        <translation>子图</translation>
    </message>
    <message>
        <source>tensor {}: {}</source>
        <translation>张量 {}：{}</translation>
    </message>
    <message>
        <source>tensor</source>
        <translation>张量</translation>
    </message>
    <message>
        <source>the arena, inputs and outputs need {}, and the limit is {}; sizes that are computed from values are planned at their cap, which {} lowers</source>
        <translation>内存池、输入和输出需要 {}，而限制为 {}；由数值算出的尺寸按其上限规划，可通过 {} 降低上限</translation>
    </message>
    <message>
        <source>the batch runs in a loop</source>
        <translation>批次以循环方式运行</translation>
    </message>
    <message>
        <source>the cache grows in place, so it must be kept in Bindings</source>
        <translation>缓存原地增长，因此必须保存在 Bindings 中</translation>
    </message>
    <message>
        <source>the cache holds no tokens for a larger batch; clear it first</source>
        <translation>缓存中没有更大批次的词元；请先清空</translation>
    </message>
    <message>
        <source>the cache is full: it has room for {} tokens, not for {} and {} more; --cache raises that</source>
        <translation>缓存已满：可容纳 {} 个词元，放不下 {} 个再加 {} 个；可用 --cache 调大</translation>
    </message>
    <message>
        <source>the file has no signatures</source>
        <translation>该文件没有签名</translation>
    </message>
    <message>
        <source>the file is damaged: there is no {} {}</source>
        <translation>文件已损坏：不存在{} {}</translation>
    </message>
    <message>
        <source>the file {} is missing from it</source>
        <translation>其中缺少文件 {}</translation>
    </message>
    <message>
        <source>the model has more than {} nodes</source>
        <translation>模型的节点超过 {} 个</translation>
    </message>
    <message>
        <source>the new tokens are not simply joined to {}</source>
        <translation>新词元并非直接拼接到 {} 之后</translation>
    </message>
    <message>
        <source>the operator {} needs TensorFlow itself</source>
        <translation>算子 {} 需要 TensorFlow 本身</translation>
    </message>
    <message>
        <source>the output {} is not checked, since the model amplifies rounding: a change of a millionth in its inputs gives a relative error of {}</source>
        <translation>未检查输出 {}，因为模型会放大舍入误差：输入变化百万分之一就会产生 {} 的相对误差</translation>
    </message>
    <message>
        <source>the recipe is a guess: the image becomes {}×{}, normalised as the model says</source>
        <translation>配方是推测的：图像变为 {}×{}，并按模型的说明归一化</translation>
    </message>
    <message>
        <source>the repository has no ONNX or TFLite file, and no safetensors file that fits ResNet-18 or ResNet-50; look for an ONNX export of the model</source>
        <translation>该仓库没有 ONNX 或 TFLite 文件，也没有适合 ResNet-18 或 ResNet-50 的 safetensors 文件；请查找该模型的 ONNX 导出版本</translation>
    </message>
    <message>
        <source>the result of {} is only known during a run</source>
        <translation>{} 的结果只有在运行时才能确定</translation>
    </message>
    <message>
        <source>the size cap cannot be {}</source>
        <translation>尺寸上限不能为 {}</translation>
    </message>
    <message>
        <source>there is no signature {}; the file has {}</source>
        <translation>没有签名 {}；该文件有 {}</translation>
    </message>
    <message>
        <source>this TFLite file has version {}, and only version {} can be read</source>
        <translation>此 TFLite 文件的版本为 {}，而只能读取版本 {}</translation>
    </message>
    <message>
        <source>this TFLite file is cut off or damaged</source>
        <translation>此 TFLite 文件不完整或已损坏</translation>
    </message>
    <message>
        <source>this is the first of its signatures, {}; {} picks another</source>
        <translation>这是其签名（{}）中的第一个；可用 {} 另选</translation>
    </message>
    <message>
        <source>this model is compiled for {}, and runs nowhere else; open the file that it was compiled from</source>
        <translation>此模型是为 {} 编译的，无法在别处运行；请打开编译前的文件</translation>
    </message>
    <message>
        <source>{} has the shape {}, which is too long for a list</source>
        <translation>{} 的形状为 {}，作为列表过长</translation>
    </message>
    <message>
        <source>{} has {} elements, but must have one</source>
        <translation>{} 有 {} 个元素，但必须只有一个</translation>
    </message>
    <message>
        <source>{} is for a language model whose past and present ports grow, and this model has none</source>
        <translation>{} 适用于 past 和 present 端口会增长的语言模型，而此模型没有这类端口</translation>
    </message>
    <message>
        <source>{} is left out: {}</source>
        <translation>已略去{}：{}</translation>
    </message>
    <message>
        <source>{} is seeded as false, so the branch without a cache is timed</source>
        <translation>{} 被填为 false，因此计时的是不使用缓存的分支</translation>
    </message>
    <message>
        <source>{} is seeded as true, so the branch with a cache is timed</source>
        <translation>{} 被填为 true，因此计时的是使用缓存的分支</translation>
    </message>
    <message>
        <source>{} is {}</source>
        <translation>{} 为 {}</translation>
    </message>
    <message>
        <source>{} items/s</source>
        <translation>{} 项/秒</translation>
    </message>
    <message>
        <source>{} runs the model as it is written</source>
        <translation>{} 按模型原样运行</translation>
    </message>
    <message>
        <source>{} sizes do not fit the shape {}</source>
        <translation>{} 个大小与形状 {} 不符</translation>
    </message>
    <message>
        <source>{} tokens</source>
        <translation>{} 个词元</translation>
    </message>
    <message>
        <source>{} tokens/s</source>
        <translation>{} 词元/秒</translation>
    </message>
    <message>
        <source>{}, cache of {} and {} new</source>
        <translation>{}，缓存 {}，新增 {}</translation>
    </message>
    <message>
        <source>{}, cache of {}</source>
        <translation>{}，缓存 {}</translation>
    </message>
    <message>
        <source>{}, prompt of {}</source>
        <translation>{}，提示 {}</translation>
    </message>
    <message>
        <source>{}; for the other, set {} above 0 with {}</source>
        <translation>{0}；要测另一个分支，请用 {2} 将 {1} 设为大于 0</translation>
    </message>
    <message>
        <source>{}; for the other, set {} to 0 with {}</source>
        <translation>{0}；要测另一个分支，请用 {2} 将 {1} 设为 0</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is neither 90 nor 99</source>
        <translation>“{}”既不是 90 也不是 99</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a host, such as edge-box or me@server</source>
        <translation>“{}”不是主机名，应形如 edge-box 或 me@server</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a number from {} to {}</source>
        <translation>“{}”不是 {} 到 {} 之间的数</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a percentile from 50 to 99.9</source>
        <translation>“{}”不是 50 到 99.9 之间的百分位</translation>
    </message>
    <message>
        <source>1 stream</source>
        <translation>1 路视频流</translation>
    </message>
    <message>
        <source>1 worker</source>
        <translation>1 个工作者</translation>
    </message>
    <message>
        <source>Another model&apos;s best is batch {} ({}): {}, at {} ms.</source>
        <translation>另一个模型的最佳设置是批大小 {}（{}）：{}，用时 {} ms。</translation>
    </message>
    <message>
        <source>At about {} frames a second, {} would fit.</source>
        <translation>每秒约 {} 帧时，可承载 {}。</translation>
    </message>
    <message>
        <source>Connecting to {}</source>
        <translation>正在连接 {}</translation>
    </message>
    <message>
        <source>Decoding (ms)</source>
        <translation>解码 (ms)</translation>
    </message>
    <message>
        <source>Frames late</source>
        <translation>超时的帧</translation>
    </message>
    <message>
        <source>It does not fit safely: {}, with too little to spare.</source>
        <translation>无法稳妥承载：{}，余量太小。</translation>
    </message>
    <message>
        <source>It does not fit: the queue grows at {}.</source>
        <translation>无法承载：在 {} 下队列不断增长。</translation>
    </message>
    <message>
        <source>It does not fit: {}.</source>
        <translation>无法承载：{}。</translation>
    </message>
    <message>
        <source>It fits, with {}: {}.</source>
        <translation>可以承载，使用 {}：{}。</translation>
    </message>
    <message>
        <source>Largest batch</source>
        <translation>最大批大小</translation>
    </message>
    <message>
        <source>Latency per batch (ms), up to p{}&apos;s bound</source>
        <translation>每批延迟 (ms)，至 p{} 的上界</translation>
    </message>
    <message>
        <source>Model (ms)</source>
        <translation>模型 (ms)</translation>
    </message>
    <message>
        <source>Most a second</source>
        <translation>每秒最多</translation>
    </message>
    <message>
        <source>Most streams</source>
        <translation>最多路数</translation>
    </message>
    <message>
        <source>No lighter load was found to fit: a frame takes {} ms with no waiting, so it needs a larger budget or a faster model.</source>
        <translation>更轻的负载也无法承载：不计等待，一帧就需要 {} ms，因此需要更大的预算或更快的模型。</translation>
    </message>
    <message>
        <source>OpenVINO can be given at most {} properties</source>
        <translation>最多只能向 OpenVINO 传递 {} 个属性</translation>
    </message>
    <message>
        <source>OpenVINO does not hold {} as {} {}</source>
        <translation>OpenVINO 并未将 {} 存为 {} {}</translation>
    </message>
    <message>
        <source>OpenVINO has no bf16 on this {}</source>
        <translation>OpenVINO 在此 {} 上不支持 bf16</translation>
    </message>
    <message>
        <source>OpenVINO is only given models whose inputs and outputs hold numbers</source>
        <translation>只有输入和输出均为数值的模型才会交给 OpenVINO</translation>
    </message>
    <message>
        <source>OpenVINO runs it on {}</source>
        <translation>OpenVINO 在 {} 上运行它</translation>
    </message>
    <message>
        <source>OpenVINO was asked for {}, and would compute in {}</source>
        <translation>要求 OpenVINO 使用 {}，但它会以 {} 计算</translation>
    </message>
    <message>
        <source>OpenVINO was not found; run {}, or set ARENASCOPE_OPENVINO to its libopenvino_c.so</source>
        <translation>未找到 OpenVINO；请运行 {}，或将 ARENASCOPE_OPENVINO 设为它的 libopenvino_c.so</translation>
    </message>
    <message>
        <source>OpenVINO&apos;s int8 products saturate on this processor, so it was given the weights as uint8</source>
        <translation>OpenVINO 的 int8 乘积在此处理器上会饱和，因此权重以 uint8 交给它</translation>
    </message>
    <message>
        <source>OpenVINO&apos;s precision is set with the option precision, not with {}</source>
        <translation>OpenVINO 的精度由选项 precision 设置，而不是 {}</translation>
    </message>
    <message>
        <source>OpenVINO: {}</source>
        <translation>OpenVINO：{}</translation>
    </message>
    <message>
        <source>Playing {}</source>
        <translation>正在施加 {}</translation>
    </message>
    <message>
        <source>Preparing (ms)</source>
        <translation>预处理 (ms)</translation>
    </message>
    <message>
        <source>Result (ms)</source>
        <translation>结果 (ms)</translation>
    </message>
    <message>
        <source>Sending {} to {}</source>
        <translation>正在将 {} 发送到 {}</translation>
    </message>
    <message>
        <source>The most for {} is {}.</source>
        <translation>{} 最多承载 {}。</translation>
    </message>
    <message>
        <source>The most that fits is {}, with {}.</source>
        <translation>最多可承载 {}，使用 {}。</translation>
    </message>
    <message>
        <source>Threads each</source>
        <translation>每个的线程数</translation>
    </message>
    <message>
        <source>Timing {}</source>
        <translation>正在测量 {}</translation>
    </message>
    <message>
        <source>Up to {} would fit.</source>
        <translation>最多可承载 {}。</translation>
    </message>
    <message>
        <source>Waiting (ms)</source>
        <translation>等待 (ms)</translation>
    </message>
    <message>
        <source>Workers busy</source>
        <translation>工作者忙碌比例</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>工作者</translation>
    </message>
    <message>
        <source>`pip install openvino`</source>
        <translation>`pip install openvino`</translation>
    </message>
    <message>
        <source>`ssh {}`</source>
        <translation>`ssh {}`</translation>
    </message>
    <message>
        <source>a figure is impossible</source>
        <translation>有一个数值不可能成立</translation>
    </message>
    <message>
        <source>a file has an impossible name or hash</source>
        <translation>有文件的名称或哈希值不合法</translation>
    </message>
    <message>
        <source>a line is over {}</source>
        <translation>有一行超过 {}</translation>
    </message>
    <message>
        <source>a load has at most {} frames a second</source>
        <translation>负载最多为每秒 {} 帧</translation>
    </message>
    <message>
        <source>a load is played from a video file or a folder, which can come at any pace</source>
        <translation>负载须来自视频文件或文件夹，它们可以按任意速度读取</translation>
    </message>
    <message>
        <source>a sweep has at most {} models</source>
        <translation>一次扫描最多包含 {} 个模型</translation>
    </message>
    <message>
        <source>about {}</source>
        <translation>约 {}</translation>
    </message>
    <message>
        <source>an object of the JSON has over {} keys</source>
        <translation>JSON 中有对象的键超过 {} 个</translation>
    </message>
    <message>
        <source>an older one</source>
        <translation>较旧的版本</translation>
    </message>
    <message>
        <source>another runtime gave no profile: {}</source>
        <translation>另一个运行时没有给出剖析结果：{}</translation>
    </message>
    <message>
        <source>at most {} files can be sent</source>
        <translation>最多可发送 {} 个文件</translation>
    </message>
    <message>
        <source>cannot load OpenVINO: {}</source>
        <translation>无法加载 OpenVINO：{}</translation>
    </message>
    <message>
        <source>cannot reach {}: {}</source>
        <translation>无法连接 {}：{}</translation>
    </message>
    <message>
        <source>cannot read {}</source>
        <translation>无法读取 {}</translation>
    </message>
    <message>
        <source>does not fit</source>
        <translation>无法承载</translation>
    </message>
    <message>
        <source>fits</source>
        <translation>可承载</translation>
    </message>
    <message>
        <source>give a budget, such as 100 ms</source>
        <translation>请给出预算，例如 100 ms</translation>
    </message>
    <message>
        <source>give either --streams with --fps, or --rate</source>
        <translation>请给出 --streams 与 --fps，或者 --rate</translation>
    </message>
    <message>
        <source>grows</source>
        <translation>持续增长</translation>
    </message>
    <message>
        <source>it asks for a file that was not offered</source>
        <translation>它索要了未提供的文件</translation>
    </message>
    <message>
        <source>no other model that is open is named &apos;{}&apos;</source>
        <translation>没有其他已打开的模型名为“{}”</translation>
    </message>
    <message>
        <source>not played</source>
        <translation>未实测</translation>
    </message>
    <message>
        <source>on {}, {}</source>
        <translation>在 {} 上：{}</translation>
    </message>
    <message>
        <source>only cpu and openvino have bf16; on a card, ask for fp16 or tf32</source>
        <translation>只有 cpu 和 openvino 支持 bf16；在显卡上请使用 fp16 或 tf32</translation>
    </message>
    <message>
        <source>open another model first, to measure it beside this one</source>
        <translation>请先打开另一个模型，才能与此模型一起测量</translation>
    </message>
    <message>
        <source>photos left out as unreadable: {}</source>
        <translation>因无法读取而略过的照片：{}</translation>
    </message>
    <message>
        <source>p{} (ms)</source>
        <translation>p{} (ms)</translation>
    </message>
    <message>
        <source>p{} is at least {} ms</source>
        <translation>p{} 至少为 {} ms</translation>
    </message>
    <message>
        <source>p{} is at most {} ms</source>
        <translation>p{} 至多为 {} ms</translation>
    </message>
    <message>
        <source>p{} is between {} and {} ms</source>
        <translation>p{} 介于 {} 与 {} ms 之间</translation>
    </message>
    <message>
        <source>p{} is {} ms at {} ({})</source>
        <translation>p{} 为 {} ms，负载 {}（{}）</translation>
    </message>
    <message>
        <source>p{} is {} ms at {}</source>
        <translation>p{} 为 {} ms，负载 {}</translation>
    </message>
    <message>
        <source>p{} needs {} samples, and has {}</source>
        <translation>p{} 需要 {} 个样本，现有 {} 个</translation>
    </message>
    <message>
        <source>sending {} to {}</source>
        <translation>正在发送 {} 到 {}</translation>
    </message>
    <message>
        <source>ssh does not know the host key of {}; log in once with {} to check it</source>
        <translation>ssh 不认识 {} 的主机密钥；请先用 {} 登录一次以核对</translation>
    </message>
    <message>
        <source>ssh ended with status {}</source>
        <translation>ssh 以状态 {} 结束</translation>
    </message>
    <message>
        <source>ssh was ended by signal {}</source>
        <translation>ssh 被信号 {} 终止</translation>
    </message>
    <message>
        <source>the connection to {} was lost, or the program there was ended: {}</source>
        <translation>与 {} 的连接已中断，或那里的程序被终止：{}</translation>
    </message>
    <message>
        <source>the disk is full: {} has {} free, and the files need {}</source>
        <translation>磁盘已满：{} 剩余 {}，而文件需要 {}</translation>
    </message>
    <message>
        <source>the file changed while it was being sent</source>
        <translation>文件在发送过程中发生了变化</translation>
    </message>
    <message>
        <source>the files are larger than the cache of {}; {} raises it</source>
        <translation>文件大于 {} 的缓存；可用 {} 调大</translation>
    </message>
    <message>
        <source>the host key of {} has changed, so ssh refuses it; find out why before you replace the key in known_hosts</source>
        <translation>{} 的主机密钥已改变，因此 ssh 拒绝连接；请先查明原因，再替换 known_hosts 中的密钥</translation>
    </message>
    <message>
        <source>the model takes no larger batch at once</source>
        <translation>模型无法一次处理更大的批</translation>
    </message>
    <message>
        <source>the queue grows at {}</source>
        <translation>在 {} 下队列不断增长</translation>
    </message>
    <message>
        <source>the request ended early</source>
        <translation>请求提前结束</translation>
    </message>
    <message>
        <source>the runtime could not run it</source>
        <translation>运行时无法运行它</translation>
    </message>
    <message>
        <source>there is memory for only {} workers</source>
        <translation>内存只够 {} 个工作者</translation>
    </message>
    <message>
        <source>there is no home folder to keep a cache in; set {}</source>
        <translation>没有可存放缓存的主目录；请设置 {}</translation>
    </message>
    <message>
        <source>there is no photo that can be read</source>
        <translation>没有可读取的照片</translation>
    </message>
    <message>
        <source>this command cannot run on another machine</source>
        <translation>此命令不能在另一台机器上运行</translation>
    </message>
    <message>
        <source>too close</source>
        <translation>余量不足</translation>
    </message>
    <message>
        <source>what the other machine sent is damaged: {}</source>
        <translation>另一台机器发来的内容已损坏：{}</translation>
    </message>
    <message>
        <source>workers of {} threads are left out: {}</source>
        <translation>已略过 {} 线程的工作者：{}</translation>
    </message>
    <message>
        <source>{} arrivals a second</source>
        <translation>每秒 {} 次到达</translation>
    </message>
    <message>
        <source>{} can no longer be read</source>
        <translation>{} 已无法读取</translation>
    </message>
    <message>
        <source>{} gives {} as {} {}, but {} {} was planned for</source>
        <translation>{} 给出的 {} 为 {} {}，但规划的是 {} {}</translation>
    </message>
    <message>
        <source>{} gives {} as {}, past its cap of {}; {} raises it</source>
        <translation>{} 给出的 {} 为 {}，超过上限 {}；可用 {} 调高</translation>
    </message>
    <message>
        <source>{} has another version of Arenascope ({}); install {} there</source>
        <translation>{} 上的 Arenascope 版本不同（{}）；请在那里安装 {}</translation>
    </message>
    <message>
        <source>{} lacks {}, so it is not the libopenvino_c.so of a recent OpenVINO</source>
        <translation>{} 缺少 {}，因此不是较新版 OpenVINO 的 libopenvino_c.so</translation>
    </message>
    <message>
        <source>{} must be a whole number, not &apos;{}&apos;</source>
        <translation>{} 必须是整数，而不是“{}”</translation>
    </message>
    <message>
        <source>{} of {}, batch 1</source>
        <translation>{}，各 {}，批大小 1</translation>
    </message>
    <message>
        <source>{} of {}, batches of up to {}</source>
        <translation>{}，各 {}，批大小至多 {}</translation>
    </message>
    <message>
        <source>{} on {}</source>
        <translation>{}（在 {} 上）</translation>
    </message>
    <message>
        <source>{} refused your key, and no password is asked for; add the key there with ssh-copy-id, or unlock it with ssh-add</source>
        <translation>{} 拒绝了您的密钥，而本程序不会询问密码；请用 ssh-copy-id 添加密钥，或用 ssh-add 解锁</translation>
    </message>
    <message>
        <source>{} streams</source>
        <translation>{} 路视频流</translation>
    </message>
    <message>
        <source>{} workers</source>
        <translation>{} 个工作者</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a list of sizes and names, such as N,3,224,224</source>
        <translation>&apos;{}&apos; 不是由大小和名称组成的列表，例如 N,3,224,224</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is open with other weights or input sizes than this model; choose the same for both</source>
        <translation>&apos;{}&apos; 所用的权重或输入大小与此模型不同；请为两者选择相同的设置</translation>
    </message>
    <message>
        <source>1 node</source>
        <translation>1 个节点</translation>
    </message>
    <message>
        <source>1 weight</source>
        <translation>1 个权重</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>注意力</translation>
    </message>
    <message>
        <source>Block {} differs</source>
        <translation>块 {} 不同</translation>
    </message>
    <message>
        <source>Block {}</source>
        <translation>块 {}</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>块</translation>
    </message>
    <message>
        <source>Blocks {} differ</source>
        <translation>块 {} 不同</translation>
    </message>
    <message>
        <source>Difference, ms</source>
        <translation>差值（ms）</translation>
    </message>
    <message>
        <source>Every layer runs in float32. In int8 the weights take a quarter of the room, and the model may be faster.</source>
        <translation>所有层都以 float32 运行。改用 int8 后权重只占四分之一的空间，模型也可能更快。</translation>
    </message>
    <message>
        <source>Feed-forward</source>
        <translation>前馈</translation>
    </message>
    <message>
        <source>Float64 is used in {}. It takes twice the memory, and few kernels are tuned for it. Export the model in float32.</source>
        <translation>{}使用了 float64。它占用两倍内存，且很少有内核为它优化。请以 float32 导出模型。</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>头部</translation>
    </message>
    <message>
        <source>It ends at {}.</source>
        <translation>结束于 {}。</translation>
    </message>
    <message>
        <source>It is simplified.</source>
        <translation>已简化。</translation>
    </message>
    <message>
        <source>It starts at {}.</source>
        <translation>开始于 {}。</translation>
    </message>
    <message>
        <source>No heavier load was found to fit.</source>
        <translation>未找到可承受的更高负载。</translation>
    </message>
    <message>
        <source>No node reads {}, of {} in all. Simplify the model to drop them.</source>
        <translation>有 {}未被任何节点读取，共 {}。简化模型即可去除。</translation>
    </message>
    <message>
        <source>Nodes {} to {}</source>
        <translation>节点 {} 至 {}</translation>
    </message>
    <message>
        <source>Other steps</source>
        <translation>其他步骤</translation>
    </message>
    <message>
        <source>Other, ms</source>
        <translation>另一模型（ms）</translation>
    </message>
    <message>
        <source>Parallel branches</source>
        <translation>并行分支</translation>
    </message>
    <message>
        <source>Quantised inputs are turned back into float for {}, such as {}, which is slower than float alone. Quantise the float model here.</source>
        <translation>有 {}（例如 {}）的量化输入被转回浮点，这比纯浮点更慢。请在此处量化浮点模型。</translation>
    </message>
    <message>
        <source>Residual block</source>
        <translation>残差块</translation>
    </message>
    <message>
        <source>Squeeze and excite</source>
        <translation>压缩与激励</translation>
    </message>
    <message>
        <source>Stage {}</source>
        <translation>阶段 {}</translation>
    </message>
    <message>
        <source>Stem</source>
        <translation>起始部分</translation>
    </message>
    <message>
        <source>The batch is fixed at {}, so other runtimes take no other. Open it.</source>
        <translation>批大小固定为 {}，其他运行时不接受别的大小。请将其放开。</translation>
    </message>
    <message>
        <source>The batch is open.</source>
        <translation>批大小已放开。</translation>
    </message>
    <message>
        <source>The file has a second copy of {}, of {} in all. Simplify the model to share them.</source>
        <translation>文件中有 {}重复，共 {}。简化模型即可共用。</translation>
    </message>
    <message>
        <source>The metadata {} is removed.</source>
        <translation>元数据 {} 已删除。</translation>
    </message>
    <message>
        <source>The metadata {} is set.</source>
        <translation>元数据 {} 已设置。</translation>
    </message>
    <message>
        <source>The model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>There are denormal numbers in {}, {} in all. They can slow other runtimes many times over; set those to flush them to zero.</source>
        <translation>{}中含有非规格化数，共 {} 个。它们可能使其他运行时慢上数倍；请让这些运行时将其置零。</translation>
    </message>
    <message>
        <source>a recipe with a second model or a reference photo cannot be stored in a model</source>
        <translation>带有第二个模型或参考照片的处理方案无法存入模型</translation>
    </message>
    <message>
        <source>batches on {} threads are left out: {}</source>
        <translation>已略过 {} 个线程上的批处理：{}</translation>
    </message>
    <message>
        <source>more kinds of replacement: {}</source>
        <translation>其他替换种类：{}</translation>
    </message>
    <message>
        <source>no output depends on {}, so it cannot be an input</source>
        <translation>没有输出依赖 {}，因此它不能作为输入</translation>
    </message>
    <message>
        <source>no part of the model shows the fault by itself</source>
        <translation>模型的任何部分都无法单独重现该故障</translation>
    </message>
    <message>
        <source>only a file from opset {} on, with no functions, is converted</source>
        <translation>只转换算子集不低于 {} 且不含函数的文件</translation>
    </message>
    <message>
        <source>only one model, on this machine, can be reduced</source>
        <translation>只能缩减本机上的单个模型</translation>
    </message>
    <message>
        <source>operators that need opset {} stay written out: {}</source>
        <translation>需要算子集 {} 的算子保持展开形式：{}</translation>
    </message>
    <message>
        <source>the batch could not be opened in the file&apos;s own nodes, so they are now the engine&apos;s, at opset {}</source>
        <translation>无法用文件自身的节点放开批大小，因此改用引擎的节点，算子集为 {}</translation>
    </message>
    <message>
        <source>the batch of {} is fixed in the graph; open it first</source>
        <translation>{} 的批大小在图中是固定的；请先将其放开</translation>
    </message>
    <message>
        <source>the graph does not take {} as {}: {}</source>
        <translation>图不接受 {} 为 {}：{}</translation>
    </message>
    <message>
        <source>the model is over 2 GiB, so its weights are in {}</source>
        <translation>模型超过 2 GiB，因此其权重位于 {}</translation>
    </message>
    <message>
        <source>the opset rises from {} to {}, which has the operators that were written out</source>
        <translation>算子集从 {} 升至 {}，后者包含被展开的算子</translation>
    </message>
    <message>
        <source>the outputs were not checked: {}</source>
        <translation>未检查输出：{}</translation>
    </message>
    <message>
        <source>the result&apos;s outputs are {} from the original&apos;s, so it is not written</source>
        <translation>结果的输出与原模型相差 {}，因此未写入</translation>
    </message>
    <message>
        <source>the run was cut short, so what else disturbed it is not known</source>
        <translation>运行被中断，因此不知道是否还有其他干扰</translation>
    </message>
    <message>
        <source>the shape of {} is not known, so it cannot be an input</source>
        <translation>{} 的形状未知，因此它不能作为输入</translation>
    </message>
    <message>
        <source>the work was interrupted on the other machine</source>
        <translation>任务在另一台机器上被中断</translation>
    </message>
    <message>
        <source>there is no node {} before the outputs; `inspect` lists them</source>
        <translation>输出之前没有节点 {}；`inspect` 可列出所有节点</translation>
    </message>
    <message>
        <source>there is no tensor {} before the outputs; `inspect` lists them</source>
        <translation>输出之前没有张量 {}；`inspect` 可列出所有张量</translation>
    </message>
    <message>
        <source>with {}</source>
        <translation>含 {}</translation>
    </message>
    <message>
        <source>{} also makes {}, which is needed</source>
        <translation>{} 还生成了仍被需要的 {}</translation>
    </message>
    <message>
        <source>{} and {} more like it</source>
        <translation>{} 及另外 {} 个同类项</translation>
    </message>
    <message>
        <source>{} blocks differ</source>
        <translation>{} 个块不同</translation>
    </message>
    <message>
        <source>{} cannot be named &apos;{}&apos;, which is empty or another tensor&apos;s name</source>
        <translation>{} 不能命名为 &apos;{}&apos;，该名称为空或已被其他张量使用</translation>
    </message>
    <message>
        <source>{} cannot run: {}.</source>
        <translation>{} 无法运行：{}。</translation>
    </message>
    <message>
        <source>{} changes the scale of its codes, so it cannot be removed</source>
        <translation>{} 改变了量化比例，因此不能删除</translation>
    </message>
    <message>
        <source>{} has no input that could stand in for its output</source>
        <translation>{} 没有可替代其输出的输入</translation>
    </message>
    <message>
        <source>{} has stopped answering</source>
        <translation>{} 已停止响应</translation>
    </message>
    <message>
        <source>{} has the sizes {}.</source>
        <translation>{} 的大小为 {}。</translation>
    </message>
    <message>
        <source>{} has {} axes, not {}</source>
        <translation>{} 有 {} 个轴，而不是 {} 个</translation>
    </message>
    <message>
        <source>{} heads</source>
        <translation>{} 个头</translation>
    </message>
    <message>
        <source>{} is an output, so nothing would be left to compute it</source>
        <translation>{} 是输出，这样将没有任何节点来计算它</translation>
    </message>
    <message>
        <source>{} is gone</source>
        <translation>{} 已不存在</translation>
    </message>
    <message>
        <source>{} is named {}.</source>
        <translation>{} 已命名为 {}。</translation>
    </message>
    <message>
        <source>{} is new</source>
        <translation>{} 是新增的</translation>
    </message>
    <message>
        <source>{} is no input or output; those are {}</source>
        <translation>{} 不是输入或输出；输入和输出为 {}</translation>
    </message>
    <message>
        <source>{} is removed.</source>
        <translation>{} 已删除。</translation>
    </message>
    <message>
        <source>{} means something else there</source>
        <translation>{} 在该版本中含义不同</translation>
    </message>
    <message>
        <source>{} nodes are now {}: {}</source>
        <translation>{} 个节点变为 {} 个：{}</translation>
    </message>
    <message>
        <source>{} nodes changed as {} did: {}</source>
        <translation>{} 个节点发生了与 {} 相同的变化：{}</translation>
    </message>
    <message>
        <source>{} nodes</source>
        <translation>{} 个节点</translation>
    </message>
    <message>
        <source>{} turns {} {} into {} {}, so it cannot be removed</source>
        <translation>{} 将 {} {} 变为 {} {}，因此不能删除</translation>
    </message>
    <message>
        <source>{} weights</source>
        <translation>{} 个权重</translation>
    </message>
    <message>
        <source>{} {} added</source>
        <translation>新增 {} 个 {}</translation>
    </message>
    <message>
        <source>{} {} became {} nodes each</source>
        <translation>{} 个 {} 各变为 {} 个节点</translation>
    </message>
    <message>
        <source>{} {} became {}</source>
        <translation>{} 个 {} 变为 {}</translation>
    </message>
    <message>
        <source>{} {} of {} nodes became one node each</source>
        <translation>{} 个 {}（各含 {} 个节点）各变为一个节点</translation>
    </message>
    <message>
        <source>{} {} removed</source>
        <translation>删除 {} 个 {}</translation>
    </message>
    <message>
        <source>{} {} written out as {} nodes in all, which some runtimes do not fuse. Simplify the model.</source>
        <translation>{} 个 {} 被展开为共 {} 个节点，有些运行时不会融合它们。请简化模型。</translation>
    </message>
    <message>
        <source>{}, at {}</source>
        <translation>{}，位于 {}</translation>
    </message>
    <message>
        <source>{}: fewer {}</source>
        <translation>{}：{} 更少</translation>
    </message>
    <message>
        <source>{}: more {}</source>
        <translation>{}：{} 更多</translation>
    </message>
    <message>
        <source>{}: {} in place of {}</source>
        <translation>{}：{} 取代了 {}</translation>
    </message>
    <message>
        <source>{}: {}. Each hand-over costs time, and may allocate.</source>
        <translation>{}：{}。每次交接都会耗时，并可能分配内存。</translation>
    </message>
    <message>
        <source>{}: {}. Other runtimes may refuse the file.</source>
        <translation>{}：{}。其他运行时可能拒绝该文件。</translation>
    </message>
    <message>
        <source>The batch cannot change freely: {}. Export the model so that its samples stay apart.</source>
        <translation>批大小无法自由改变：{}。导出模型时请让各样本互不影响。</translation>
    </message>
    <message>
        <source>the type or the shape of {} is not known, which ONNX&apos;s checker refuses</source>
        <translation>{} 的类型或形状未知，ONNX 的检查器会拒绝该文件</translation>
    </message>
    <message>
        <source>a project has at most {} models</source>
        <translation>一个项目最多有 {} 个模型</translation>
    </message>
    <message>
        <source>it is not replaced, since it cannot be read: {}</source>
        <translation>该文件无法读取，因此不会被替换：{}</translation>
    </message>
    <message>
        <source>its file has changed since, so it cannot run</source>
        <translation>其文件此后已更改，因此无法运行</translation>
    </message>
    <message>
        <source>only a video in a file can seek</source>
        <translation>只有视频文件才能跳转</translation>
    </message>
    <message>
        <source>the file exists, and only one whose name ends in .html is replaced</source>
        <translation>文件已存在，只有以 .html 结尾的文件才会被替换</translation>
    </message>
    <message>
        <source>the project has version {}, and this Arenascope reads {}; install a newer one</source>
        <translation>项目的版本为 {}，而此 Arenascope 只能读取 {}；请安装新版本</translation>
    </message>
    <message>
        <source>the project is damaged: {}</source>
        <translation>项目已损坏：{}</translation>
    </message>
    <message>
        <source>this video cannot seek</source>
        <translation>此视频无法跳转</translation>
    </message>
    <message>
        <source>{} runs batch {} in {} ms.</source>
        <translation>{} 运行批量 {} 用时 {} ms。</translation>
    </message>
    <message>
        <source>{} has changed since its results were measured.</source>
        <translation>{} 在测量结果之后已更改。</translation>
    </message>
    <message>
        <source>--images is for a recipe that gives boxes, a mask or an image</source>
        <translation>--images 仅适用于输出检测框、掩码或图像的处理方案</translation>
    </message>
    <message>
        <source>--images must be outside the source, or a later run would read them</source>
        <translation>--images 必须位于来源之外，否则之后的运行会读到这些图像</translation>
    </message>
    <message>
        <source>--list takes no NAME and no --file</source>
        <translation>--list 不能与 NAME 或 --file 同时使用</translation>
    </message>
    <message>
        <source>--memory-budget needs a trial, which measures the memory</source>
        <translation>--memory-budget 需要一次试验来测量内存</translation>
    </message>
    <message>
        <source>--recipe takes a --source</source>
        <translation>--recipe 需要 --source</translation>
    </message>
    <message>
        <source>--resume takes an --output, and cannot go with --overwrite</source>
        <translation>--resume 需要 --output，且不能与 --overwrite 同时使用</translation>
    </message>
    <message>
        <source>--shard is for a folder</source>
        <translation>--shard 仅适用于文件夹</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>许可证</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>a camera or a stream cannot be resumed</source>
        <translation>摄像头或视频流无法续跑</translation>
    </message>
    <message>
        <source>another process is writing the file</source>
        <translation>另一个进程正在写入该文件</translation>
    </message>
    <message>
        <source>cannot copy arenascope-cli to {}: {}</source>
        <translation>无法将 arenascope-cli 复制到 {}：{}</translation>
    </message>
    <message>
        <source>cannot read the file</source>
        <translation>无法读取文件</translation>
    </message>
    <message>
        <source>copying {} into ~/{} on {}</source>
        <translation>正在复制 {} 到 ~/{}（主机 {}）</translation>
    </message>
    <message>
        <source>frame {} is not the one that the output has a row for, so this is another video; choose another output, or start again with --overwrite</source>
        <translation>第 {} 帧与输出中记录的那一帧不同，因此这是另一个视频；请另选输出文件，或用 --overwrite 重新开始</translation>
    </message>
    <message>
        <source>give a NAME, or --list to see some</source>
        <translation>请给出 NAME，或用 --list 查看可选名称</translation>
    </message>
    <message>
        <source>give either MODEL or --buffers FILE.csv</source>
        <translation>请给出 MODEL 或 --buffers FILE.csv 之一</translation>
    </message>
    <message>
        <source>name two back ends, as in --backend cpu,onnxruntime, or a second model</source>
        <translation>请指定两个后端（如 --backend cpu,onnxruntime）或第二个模型</translation>
    </message>
    <message>
        <source>none of the file&apos;s rows is from {}; give the source and the shard as they were first typed</source>
        <translation>文件中没有任何一行来自 {}；请按最初的写法给出来源和分片</translation>
    </message>
    <message>
        <source>only the command line can serve another machine</source>
        <translation>只有命令行才能为另一台机器提供服务</translation>
    </message>
    <message>
        <source>the disk is almost full</source>
        <translation>磁盘几乎已满</translation>
    </message>
    <message>
        <source>the file does not hold rows that predict wrote, so it cannot be resumed</source>
        <translation>文件中的行不是由 predict 写入的，因此无法续跑</translation>
    </message>
    <message>
        <source>the file exists; choose another name, or add --resume or --overwrite</source>
        <translation>文件已存在；请换一个名称，或加上 --resume 或 --overwrite</translation>
    </message>
    <message>
        <source>the file has the columns of another model or recipe; choose another output, or start again with --overwrite</source>
        <translation>文件中的列属于另一个模型或处理方案；请另选输出文件，或用 --overwrite 重新开始</translation>
    </message>
    <message>
        <source>the file&apos;s rows are from another model; give the models that made them, choose another output, or start again with --overwrite</source>
        <translation>文件中的行来自另一个模型；请给出生成它们的模型、另选输出文件，或用 --overwrite 重新开始</translation>
    </message>
    <message>
        <source>the file&apos;s rows are from another recipe; give the recipe, labels, sizes and flags that made them, choose another output, or start again with --overwrite</source>
        <translation>文件中的行来自另一个处理方案；请给出生成它们的处理方案、标签、尺寸和选项，另选输出文件，或用 --overwrite 重新开始</translation>
    </message>
    <message>
        <source>the file&apos;s rows have schema {}, so it takes a newer Arenascope to resume them</source>
        <translation>文件中各行的格式版本为 {}，需要更新的 Arenascope 才能续跑</translation>
    </message>
    <message>
        <source>the repository has several models; choose one with --file:</source>
        <translation>仓库中有多个模型；请用 --file 选择一个：</translation>
    </message>
    <message>
        <source>the video ended early, so its rows replace none</source>
        <translation>视频提前结束，因此其结果行不会替换任何已有的行</translation>
    </message>
    <message>
        <source>{} and {} name the same file</source>
        <translation>{} 和 {} 指向同一个文件</translation>
    </message>
    <message>
        <source>{} has no arenascope-cli that starts ({}); install Arenascope {} there, as with `pipx install` of its wheel, so that it is on the PATH or in ~/.local/bin</source>
        <translation>{} 上没有能启动的 arenascope-cli（{}）；请在那里安装 Arenascope {}，例如用 `pipx install` 安装其 wheel，使其位于 PATH 或 ~/.local/bin 中</translation>
    </message>
    <message>
        <source>{} is unchanged; --resume goes on from the new rows in {}</source>
        <translation>{} 未被更改；--resume 会从 {} 中的新行继续</translation>
    </message>
    <message>
        <source>{} is {}, and this program is for {}; build Arenascope there</source>
        <translation>{} 是 {}，而本程序适用于 {}；请在那里构建 Arenascope</translation>
    </message>
    <message>
        <source>{} of the rows in {} do not say which model and recipe made them, and are kept</source>
        <translation>有 {} 行（位于 {}）未注明由哪个模型和处理方案生成，已予保留</translation>
    </message>
    <message>
        <source>That counts every changed answer as a loss, so give it labels, or let it lose more.</source>
        <translation>这会把每个改变的答案都算作损失，因此请提供标注，或允许更大的损失。</translation>
    </message>
    <message>
        <source>its count of weights was {}, and is now {}</source>
        <translation>原有 {} 个权重，现有 {} 个</translation>
    </message>
    <message>
        <source>the metadata {} has changed</source>
        <translation>元数据 {} 已更改</translation>
    </message>
    <message>
        <source>the metadata {} is gone</source>
        <translation>元数据 {} 已删除</translation>
    </message>
    <message>
        <source>the metadata {} is new</source>
        <translation>新增元数据 {}</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>%1 models (%2)</source>
        <translation>%1 模型 (%2)</translation>
    </message>
    <message>
        <source>Models (%1)</source>
        <translation>模型 (%1)</translation>
    </message>
    <message>
        <source>Unsaved results</source>
        <translation>结果未保存</translation>
    </message>
    <message>
        <source>Models, projects, results and recipes (%1)</source>
        <translation>模型、项目、结果和配方 (%1)</translation>
    </message>
</context>
<context>
    <name>FolderScorer</name>
    <message>
        <source>%1 of pixels wrong</source>
        <translation>%1 的像素错误</translation>
    </message>
    <message>
        <source>truth: %1</source>
        <translation>真值：%1</translation>
    </message>
    <message>
        <source>%1 missed, %2 false</source>
        <translation>漏检 %1，误检 %2</translation>
    </message>
    <message>
        <source>Not scored: %1</source>
        <translation>未评分：%1</translation>
    </message>
    <message>
        <source>Top-1 %1</source>
        <translation>Top-1 %1</translation>
    </message>
    <message>
        <source>mAP %1</source>
        <translation>mAP %1</translation>
    </message>
    <message>
        <source>Mean IoU %1</source>
        <translation>平均 IoU %1</translation>
    </message>
    <message>
        <source>top-5 %1</source>
        <translation>Top-5 %1</translation>
    </message>
    <message>
        <source>AP50 %1</source>
        <translation>AP50 %1</translation>
    </message>
    <message>
        <source>%1 scored</source>
        <translation>已评分 %1</translation>
    </message>
</context>
<context>
    <name>GraphActions</name>
    <message>
        <source>Swap the two</source>
        <translation>互换两者</translation>
    </message>
    <message>
        <source>Unfold</source>
        <translation>展开</translation>
    </message>
    <message>
        <source>Enter %1</source>
        <translation>进入 %1</translation>
    </message>
    <message>
        <source>Allow int8</source>
        <translation>允许 int8</translation>
    </message>
    <message>
        <source>Keep in float</source>
        <translation>保持浮点</translation>
    </message>
    <message>
        <source>Fold %1</source>
        <translation>折叠 %1</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Fix or open sizes…</source>
        <translation>固定或放开大小…</translation>
    </message>
    <message>
        <source>End the model here</source>
        <translation>在此结束模型</translation>
    </message>
    <message>
        <source>End this branch here</source>
        <translation>在此结束该分支</translation>
    </message>
    <message>
        <source>Start the model here</source>
        <translation>从此处开始模型</translation>
    </message>
    <message>
        <source>Remove this node</source>
        <translation>删除此节点</translation>
    </message>
    <message>
        <source>Open the batch</source>
        <translation>放开批大小</translation>
    </message>
    <message>
        <source>Simplify</source>
        <translation>简化</translation>
    </message>
    <message>
        <source>Set metadata…</source>
        <translation>设置元数据…</translation>
    </message>
    <message>
        <source>Store the recipe in the model</source>
        <translation>将处理方案存入模型</translation>
    </message>
</context>
<context>
    <name>GraphFacts</name>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>另有 %Ln 项</numerusform>
        </translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数量</translation>
    </message>
    <message>
        <source>Work at batch 1</source>
        <translation>计算量（批大小 1）</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>显卡</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>%1, on %2</source>
        <translation>%1，在 %2 上</translation>
    </message>
    <message numerus="yes">
        <source>%Ln step(s)</source>
        <translation>
            <numerusform>%Ln 个步骤</numerusform>
        </translation>
    </message>
    <message>
        <source>Copies to the card</source>
        <translation>复制到显卡</translation>
    </message>
    <message>
        <source>Copies to the host</source>
        <translation>复制到主机</translation>
    </message>
    <message>
        <source>Untrained: its times are real, its answers are not.</source>
        <translation>未训练：耗时真实，但结果无意义。</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Opset</source>
        <translation>算子集</translation>
    </message>
    <message>
        <source>Opset of %1</source>
        <translation>%1 算子集</translation>
    </message>
    <message>
        <source>Producer</source>
        <translation>生成工具</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>元数据</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>To</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>Time at batch %1</source>
        <translation>耗时（批大小 %1）</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>Output, channels last</source>
        <translation>输出（通道在后）</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Packed weights</source>
        <translation>已打包的权重</translation>
    </message>
    <message>
        <source>Does the work of</source>
        <translation>承担的节点</translation>
    </message>
    <message>
        <source>An input, held outside the arena.</source>
        <translation>输入，存放在内存池之外。</translation>
    </message>
    <message>
        <source>An output, held outside the arena.</source>
        <translation>输出，存放在内存池之外。</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Output at batch 1</source>
        <translation>输出（批大小 1）</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Only in the other model</source>
        <translation>仅在另一模型中</translation>
    </message>
    <message>
        <source>Not in the other model</source>
        <translation>不在另一模型中</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Step %1, on %2</source>
        <translation>步骤 %1，在 %2 上</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>Upload</source>
        <translation>上传</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>计算</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s)</source>
        <translation>
            <numerusform>%Ln 个节点</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 parameters</source>
        <translation>%1 参数</translation>
    </message>
    <message>
        <source>%1 at batch 1</source>
        <translation>%1（批大小 1）</translation>
    </message>
    <message>
        <source>device arena %1</source>
        <translation>显卡内存池 %1</translation>
    </message>
    <message>
        <source>arena %1</source>
        <translation>内存池 %1</translation>
    </message>
    <message>
        <source>Quartiles</source>
        <translation>四分位数</translation>
    </message>
    <message>
        <source>A run at batch %1: %2</source>
        <translation>批大小 %1 下的一次运行：%2</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放系数</translation>
    </message>
    <message>
        <source>Scales along axis %1</source>
        <translation>沿轴 %1 的缩放系数</translation>
    </message>
    <message>
        <source>Zero point</source>
        <translation>零点</translation>
    </message>
    <message>
        <source>They could not be timed: %1</source>
        <translation>无法计时：%1</translation>
    </message>
    <message>
        <source>One in each of %L1 blocks. The counts are the first one&apos;s.</source>
        <translation>%L1 个块中各有一个。数量以第一个为准。</translation>
    </message>
    <message>
        <source>More time in each block</source>
        <translation>各块多用的时间</translation>
    </message>
    <message>
        <source>Time in each block</source>
        <translation>各块的耗时</translation>
    </message>
    <message>
        <source>%1 hidden, for shapes, constants and codes</source>
        <translation>已隐藏 %1 个形状、常量和量化节点</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>On the picture: pause, or go on</source>
        <translation>在画面上：暂停或继续</translation>
    </message>
    <message>
        <source>On the picture: one frame back, or on</source>
        <translation>在画面上：后退或前进一帧</translation>
    </message>
    <message>
        <source>On the picture: zoom in, zoom out, or show it all</source>
        <translation>在画面上：放大、缩小或显示全部</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Leave the full screen</source>
        <translation>退出全屏</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Processor: %1, %2 cores
System: %3, kernel %4
Display: %5, %6×%7 at %8%
</source>
        <translation>处理器：%1，%2 核
系统：%3，内核 %4
显示：%5，%6×%7，缩放 %8%
</translation>
    </message>
    <message>
        <source>This system</source>
        <translation>本系统</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>Shows a neural network&apos;s graph, memory and speed, and runs it on a camera or on images.</source>
        <translation>显示神经网络的计算图、内存和速度，并在摄像头或图像上运行。</translation>
    </message>
    <message>
        <source>Print this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Print the version, the back ends and the libraries.</source>
        <translation>显示版本、后端和库。</translation>
    </message>
    <message>
        <source>What happens before and after the model on the Live page.</source>
        <translation>“实时”页面中模型的预处理和后处理。</translation>
    </message>
    <message>
        <source>Save the window once the page has its content, and exit.</source>
        <translation>页面内容就绪后保存窗口截图并退出。</translation>
    </message>
    <message>
        <source>Write every node of the graph, and exit.</source>
        <translation>导出计算图的所有节点并退出。</translation>
    </message>
    <message>
        <source>Show how this model differs from MODEL.</source>
        <translation>显示此模型与 MODEL 的差异。</translation>
    </message>
    <message>
        <source>system, light or dark.</source>
        <translation>system、light 或 dark。</translation>
    </message>
    <message>
        <source>Set an input&apos;s shape; repeatable.</source>
        <translation>设置某个输入的形状；可多次指定。</translation>
    </message>
    <message>
        <source>Set a named dimension in every input; repeatable.</source>
        <translation>设置所有输入中的某个具名维度；可多次指定。</translation>
    </message>
    <message>
        <source>Which of an MXNet model&apos;s checkpoints; the default is the newest.</source>
        <translation>使用 MXNet 模型的哪个检查点；默认为最新的。</translation>
    </message>
    <message>
        <source>An MXNet model&apos;s weights, in place of a checkpoint beside it.</source>
        <translation>MXNet 模型的权重，用于替代模型旁的检查点。</translation>
    </message>
    <message>
        <source>Such as precision=fp16 or device=1; repeatable.</source>
        <translation>如 precision=fp16 或 device=1；可多次指定。</translation>
    </message>
    <message>
        <source>Not usable: %1: %2
</source>
        <translation>不可用：%1：%2
</translation>
    </message>
    <message>
        <source>Note: %1: %2
</source>
        <translation>注意：%1：%2
</translation>
    </message>
    <message>
        <source>Arenascope %1
Build: %2
Back ends: %3
Instruction set: %4
Libraries: %5
</source>
        <translation>Arenascope %1
构建：%2
后端：%3
指令集：%4
库：%5
</translation>
    </message>
    <message>
        <source>there is no display; use --screenshot FILE.png, or arenascope-cli</source>
        <translation>没有可用的显示器；请使用 --screenshot FILE.png 或 arenascope-cli</translation>
    </message>
    <message>
        <source>--help lists the flags.</source>
        <translation>--help 可列出所有选项。</translation>
    </message>
    <message>
        <source>system, or one of %1.</source>
        <translation>system，或 %1 之一。</translation>
    </message>
    <message>
        <source>The default is one for each physical performance core.</source>
        <translation>默认每个物理性能核一个。</translation>
    </message>
    <message>
        <source>One of %1; the default is %2.</source>
        <translation>%1 之一；默认为 %2。</translation>
    </message>
    <message>
        <source>graph, memory, benchmark, optimise or live.</source>
        <translation>graph、memory、benchmark、optimise 或 live。</translation>
    </message>
    <message>
        <source>camera:first, camera:N, a folder, an image, a video or a stream to run on; with the page optimise, its photos.</source>
        <translation>要运行的 camera:first、camera:N、文件夹、图像、视频或流；对 optimise 页面则是其照片。</translation>
    </message>
    <message>
        <source>Which of a TFLite file&apos;s signatures; the default is the first.</source>
        <translation>选用 TFLite 文件的哪个签名；默认为第一个。</translation>
    </message>
    <message>
        <source>The machine to benchmark on, through ssh.</source>
        <translation>通过 ssh 进行基准测试的机器。</translation>
    </message>
    <message>
        <source>%1, sample:NAME, or a project.</source>
        <translation>%1、sample:NAME 或项目。</translation>
    </message>
</context>
<context>
    <name>ListedModel</name>
    <message>
        <source>Finds faces, with five landmarks each</source>
        <translation>检测人脸，每张脸带五个关键点</translation>
    </message>
    <message>
        <source>Finds COCO&apos;s 80 kinds of object</source>
        <translation>检测 COCO 的 80 类物体</translation>
    </message>
    <message>
        <source>Puts 468 points on a face that fills the picture</source>
        <translation>在占满画面的人脸上标出 468 个点</translation>
    </message>
    <message>
        <source>Tells ImageNet&apos;s 1,000 classes apart</source>
        <translation>区分 ImageNet 的 1,000 个类别</translation>
    </message>
    <message>
        <source>Finds one person&apos;s pose</source>
        <translation>检测单人姿态</translation>
    </message>
    <message>
        <source>Cuts people and 19 other things out of the background</source>
        <translation>从背景中抠出人物和另外 19 类物体</translation>
    </message>
</context>
<context>
    <name>LivePage</name>
    <message>
        <source>Live</source>
        <translation>实时</translation>
    </message>
</context>
<context>
    <name>LiveTimings</name>
    <message numerus="yes">
        <source>%Ln image(s)</source>
        <translation>
            <numerusform>%Ln 张图像</numerusform>
        </translation>
    </message>
    <message>
        <source>No frames yet</source>
        <translation>暂无帧</translation>
    </message>
    <message>
        <source>now</source>
        <translation>现在</translation>
    </message>
    <message>
        <source>−%1 s</source>
        <translation>−%1 s</translation>
    </message>
    <message>
        <source>run %1</source>
        <translation>第 %1 次</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>采集</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>Prepare</source>
        <translation>预处理</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Decode</source>
        <translation>解码</translation>
    </message>
    <message>
        <source>Second model</source>
        <translation>第二模型</translation>
    </message>
</context>
<context>
    <name>MemoryHistory</name>
    <message>
        <source>batch %1</source>
        <translation>批大小 %1</translation>
    </message>
    <message>
        <source>process</source>
        <translation>进程</translation>
    </message>
    <message>
        <source>engine</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>−%1 s</source>
        <translation>−%1 s</translation>
    </message>
    <message>
        <source>now</source>
        <translation>现在</translation>
    </message>
</context>
<context>
    <name>ResultText</name>
    <message>
        <source>untrained</source>
        <translation>未训练</translation>
    </message>
    <message>
        <source>class %1</source>
        <translation>类别 %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>另有 %1 个</translation>
    </message>
    <message>
        <source>similarity %1</source>
        <translation>相似度 %1</translation>
    </message>
    <message>
        <source>presence %1</source>
        <translation>存在概率 %1</translation>
    </message>
    <message>
        <source>points: %1</source>
        <translation>关键点：%1</translation>
    </message>
    <message>
        <source>embedding of %1</source>
        <translation>%1 维嵌入向量</translation>
    </message>
    <message>
        <source>output %1×%2</source>
        <translation>输出 %1×%2</translation>
    </message>
    <message>
        <source>nothing found</source>
        <translation>未检测到目标</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>检测框</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>关键点</translation>
    </message>
    <message>
        <source>Presence</source>
        <translation>存在概率</translation>
    </message>
    <message>
        <source>Similarity</source>
        <translation>相似度</translation>
    </message>
    <message>
        <source>Embedding&apos;s length</source>
        <translation>嵌入向量维数</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>NaN or infinite</source>
        <translation>NaN 或无穷大</translation>
    </message>
    <message>
        <source>stretched</source>
        <translation>拉伸</translation>
    </message>
    <message>
        <source>cropped</source>
        <translation>裁剪</translation>
    </message>
    <message>
        <source>letterboxed</source>
        <translation>等比加边</translation>
    </message>
    <message>
        <source>padded</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>灰度</translation>
    </message>
    <message>
        <source>depth %1</source>
        <translation>深度 %1</translation>
    </message>
    <message>
        <source>Least depth, in black</source>
        <translation>最小深度，黑色</translation>
    </message>
    <message>
        <source>Most depth, in white</source>
        <translation>最大深度，白色</translation>
    </message>
    <message>
        <source>stretched and cropped</source>
        <translation>拉伸并裁剪</translation>
    </message>
    <message>
        <source>short side %1</source>
        <translation>短边 %1</translation>
    </message>
    <message>
        <source>truth: %1</source>
        <translation>真值：%1</translation>
    </message>
    <message>
        <source>missed: %1</source>
        <translation>漏检：%1</translation>
    </message>
    <message>
        <source>crowd: %1</source>
        <translation>群体：%1</translation>
    </message>
    <message>
        <source>striped: not as in the mask</source>
        <translation>条纹：与掩码不符</translation>
    </message>
    <message>
        <source>striped: not as on the other side</source>
        <translation>条纹：与另一侧不同</translation>
    </message>
    <message>
        <source>agreement %1</source>
        <translation>一致度 %1</translation>
    </message>
</context>
<context>
    <name>Rival</name>
    <message>
        <source>%1 frames/s</source>
        <translation>%1 帧/s</translation>
    </message>
</context>
<context>
    <name>Roofline</name>
    <message>
        <source>%1 GFLOP/s</source>
        <translation>%1 GFLOP/s</translation>
    </message>
    <message>
        <source>FLOP per byte moved</source>
        <translation>每字节访存的 FLOP 数</translation>
    </message>
    <message>
        <source>%1 peak</source>
        <translation>%1 峰值</translation>
    </message>
    <message>
        <source>%1 GFLOP/s in %2</source>
        <translation>%2 下 %1 GFLOP/s</translation>
    </message>
    <message>
        <source>A run does %1 GFLOP/s; the peak is %2, and %3 GB/s. Steps that are bound by memory take %4 of its time. One can pass the roof by Winograd&apos;s method, or when its data is in a cache.</source>
        <translation>单次运行达到 %1 GFLOP/s；峰值为 %2 和 %3 GB/s。受内存带宽限制的步骤占总耗时的 %4。采用 Winograd 算法或数据位于缓存中时，步骤可能超出屋顶线。</translation>
    </message>
</context>
<context>
    <name>Samples</name>
    <message>
        <source>Handwritten digits</source>
        <translation>手写数字</translation>
    </message>
    <message>
        <source>ResNet-18 (untrained)</source>
        <translation>ResNet-18（未训练）</translation>
    </message>
    <message>
        <source>ResNet-50 (untrained)</source>
        <translation>ResNet-50（未训练）</translation>
    </message>
    <message>
        <source>Character LSTM (untrained)</source>
        <translation>字符级 LSTM（未训练）</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>人脸</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>物体</translation>
    </message>
    <message>
        <source>Pose</source>
        <translation>姿态</translation>
    </message>
    <message>
        <source>Cut out a person</source>
        <translation>人物抠图</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>类别</translation>
    </message>
</context>
<context>
    <name>SourceResults</name>
    <message numerus="yes">
        <source>%Ln frame(s)</source>
        <translation>
            <numerusform>%Ln 帧</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 frames</source>
        <translation>%1 / %2 帧</translation>
    </message>
    <message>
        <source>%1 of %2 images</source>
        <translation>%1 / %2 张图像</translation>
    </message>
    <message>
        <source>%1 frames/s</source>
        <translation>%1 帧/s</translation>
    </message>
    <message>
        <source>%1 images/s</source>
        <translation>%1 张/s</translation>
    </message>
    <message>
        <source>frame age %1</source>
        <translation>帧延迟 %1</translation>
    </message>
    <message>
        <source>%1 dropped</source>
        <translation>丢弃 %1 帧</translation>
    </message>
    <message>
        <source>%1 unreadable</source>
        <translation>%1 张无法读取</translation>
    </message>
    <message>
        <source>second model&apos;s batch: %1</source>
        <translation>第二模型批大小：%1</translation>
    </message>
    <message>
        <source>%1 skipped</source>
        <translation>已跳过 %1</translation>
    </message>
</context>
<context>
    <name>SweepPlot</name>
    <message>
        <source>Not measured</source>
        <translation>未测量</translation>
    </message>
    <message>
        <source>batch %1</source>
        <translation>批大小 %1</translation>
    </message>
    <message>
        <source>%1 items/s</source>
        <translation>%1 样本/s</translation>
    </message>
    <message>
        <source>%1 tokens/s</source>
        <translation>%1 词元/秒</translation>
    </message>
</context>
<context>
    <name>TensorPreview</name>
    <message>
        <source>Channel %1: %2 to %3</source>
        <translation>通道 %1：%2 至 %3</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>%1 … %2</source>
        <translation>%1 … %2</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>%1 ± %2</source>
        <translation>%1 ± %2</translation>
    </message>
    <message>
        <source>Zeros</source>
        <translation>零值</translation>
    </message>
    <message>
        <source>NaN</source>
        <translation>NaN</translation>
    </message>
    <message>
        <source>Infinite</source>
        <translation>无穷大</translation>
    </message>
</context>
<context>
    <name>Units</name>
    <message>
        <source>%1 B</source>
        <translation>%1 B</translation>
    </message>
    <message>
        <source>%1 KiB</source>
        <translation>%1 KiB</translation>
    </message>
    <message>
        <source>%1 MiB</source>
        <translation>%1 MiB</translation>
    </message>
    <message>
        <source>%1 GiB</source>
        <translation>%1 GiB</translation>
    </message>
    <message>
        <source>%1 TiB</source>
        <translation>%1 TiB</translation>
    </message>
    <message>
        <source>%1 µs</source>
        <translation>%1 µs</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 分 %2 秒</translation>
    </message>
</context>
<context>
    <name>Workspace</name>
    <message>
        <source>%1 (old version %2)</source>
        <translation>%1（旧版本 %2）</translation>
    </message>
    <message>
        <source>%1 up to %2</source>
        <translation>%1（到 %2 为止）</translation>
    </message>
    <message>
        <source>%1 (edit %2)</source>
        <translation>%1（编辑 %2）</translation>
    </message>
</context>
<context>
    <name>arenascope::ActivationsPanel</name>
    <message>
        <source>Seeded inputs</source>
        <translation>随机输入</translation>
    </message>
    <message>
        <source>Run on an image or .npy…</source>
        <translation>在图像或 .npy 上运行…</translation>
    </message>
    <message>
        <source>Choose an input</source>
        <translation>选择输入</translation>
    </message>
    <message>
        <source>First NaN or infinity</source>
        <translation>首个 NaN 或无穷大</translation>
    </message>
    <message>
        <source>There are no activations until the model compiles.</source>
        <translation>模型编译后才有激活值。</translation>
    </message>
    <message>
        <source>Tensors inside a body cannot be looked at.</source>
        <translation>无法查看子图内的张量。</translation>
    </message>
    <message>
        <source>Select a node to see what it gives.</source>
        <translation>选择节点以查看其输出。</translation>
    </message>
    <message>
        <source>Running up to %1</source>
        <translation>正在运行至 %1</translation>
    </message>
    <message>
        <source>This tensor is empty.</source>
        <translation>此张量为空。</translation>
    </message>
    <message>
        <source>Running on %1</source>
        <translation>正在 %1 上运行</translation>
    </message>
    <message>
        <source>Looking for a NaN or an infinity</source>
        <translation>正在查找 NaN 或无穷大</translation>
    </message>
    <message>
        <source>No tensor has a NaN or an infinity.</source>
        <translation>所有张量都不含 NaN 或无穷大。</translation>
    </message>
    <message>
        <source>The first NaN or infinity is in %1.</source>
        <translation>首个 NaN 或无穷大出现在 %1 中。</translation>
    </message>
    <message>
        <source>Comparing with %1</source>
        <translation>正在与 %1 比较</translation>
    </message>
    <message>
        <source>%1 and %2 agree: their outputs are %3 apart.</source>
        <translation>%1 与 %2 一致：输出相差 %3。</translation>
    </message>
    <message>
        <source>%1 and %2 differ by %3, but at no node.</source>
        <translation>%1 与 %2 相差 %3，但未定位到具体节点。</translation>
    </message>
    <message>
        <source>%1 and %2 agree layer by layer. Rounding to integers puts their outputs %3 apart.</source>
        <translation>%1 与 %2 逐层一致。取整使两者的输出相差 %3。</translation>
    </message>
    <message>
        <source>First difference from</source>
        <translation>首个差异，相对于</translation>
    </message>
    <message>
        <source>%1 and %2 first differ at %3, by %4.</source>
        <translation>%1 与 %2 在 %3 处首次出现差异，相差 %4。</translation>
    </message>
    <message>
        <source>Save the smallest part…</source>
        <translation>保存最小部分…</translation>
    </message>
    <message>
        <source>Save the smallest part that shows it</source>
        <translation>保存能重现问题的最小部分</translation>
    </message>
    <message>
        <source>ONNX model</source>
        <translation>ONNX 模型</translation>
    </message>
    <message>
        <source>Reducing the model</source>
        <translation>正在缩减模型</translation>
    </message>
    <message>
        <source>Saved %1, with its inputs beside it. Nodes: %2.</source>
        <translation>已保存 %1，其输入位于旁边。节点数：%2。</translation>
    </message>
    <message>
        <source>The difference is within rounding, so nothing was saved.</source>
        <translation>差异在舍入范围内，因此未保存任何内容。</translation>
    </message>
</context>
<context>
    <name>arenascope::ActivityBar</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>arenascope::AdviceList</name>
    <message>
        <source>Looking for advice</source>
        <translation>正在查找建议</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Each click selects the next node</source>
        <translation>每次点击选择下一个节点</translation>
    </message>
    <message>
        <source>Simplify</source>
        <translation>简化</translation>
    </message>
    <message>
        <source>Open the batch</source>
        <translation>放开批大小</translation>
    </message>
    <message>
        <source>Optimise…</source>
        <translation>优化…</translation>
    </message>
</context>
<context>
    <name>arenascope::AgainstField</name>
    <message>
        <source>Values</source>
        <translation>取值</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Nothing else</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Back ends</source>
        <translation>后端</translation>
    </message>
    <message>
        <source>Other models</source>
        <translation>其他模型</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>线程</translation>
    </message>
</context>
<context>
    <name>arenascope::ArenaMap</name>
    <message>
        <source>%1 at offset %2</source>
        <translation>%1，偏移 %2</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>步骤 %1</translation>
    </message>
    <message>
        <source>steps %1 to %2</source>
        <translation>步骤 %1 至 %2</translation>
    </message>
    <message>
        <source>step</source>
        <translation>步骤</translation>
    </message>
</context>
<context>
    <name>arenascope::BackendMenu</name>
    <message>
        <source>Back end</source>
        <translation>后端</translation>
    </message>
    <message>
        <source>Not usable: %1</source>
        <translation>不可用：%1</translation>
    </message>
    <message>
        <source>Multiplies in %1, which is faster and less exact.</source>
        <translation>以 %1 做乘法，速度更快，精度较低。</translation>
    </message>
</context>
<context>
    <name>arenascope::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>arenascope::BenchmarkPage</name>
    <message>
        <source>Sweep</source>
        <translation>扫描</translation>
    </message>
    <message>
        <source>Changing batch</source>
        <translation>可变批大小</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>层</translation>
    </message>
    <message>
        <source>Roofline</source>
        <translation>屋顶线</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>容量</translation>
    </message>
</context>
<context>
    <name>arenascope::BudgetField</name>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>p%L1 (ms)</source>
        <translation>p%L1 (ms)</translation>
    </message>
    <message>
        <source>Latency budget (ms)</source>
        <translation>延迟预算 (ms)</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>预算</translation>
    </message>
</context>
<context>
    <name>arenascope::CapacityView</name>
    <message>
        <source>Streams</source>
        <translation>视频流</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>每秒帧数</translation>
    </message>
    <message>
        <source>dots were played; lines are estimates</source>
        <translation>圆点为实测，线为估计</translation>
    </message>
    <message>
        <source>Use a video…</source>
        <translation>使用视频…</translation>
    </message>
    <message>
        <source>Choose a video</source>
        <translation>选择视频</translation>
    </message>
    <message>
        <source>Use a folder…</source>
        <translation>使用文件夹…</translation>
    </message>
    <message>
        <source>Choose a folder of photos</source>
        <translation>选择照片文件夹</translation>
    </message>
    <message>
        <source>Use seeded inputs</source>
        <translation>使用随机输入</translation>
    </message>
    <message>
        <source>Counts decoding and the recipe too</source>
        <translation>同时计入解码和配方</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Export the results</source>
        <translation>导出结果</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>Random arrivals</source>
        <translation>随机到达</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>负载</translation>
    </message>
    <message>
        <source>frames/s</source>
        <translation>帧/秒</translation>
    </message>
    <message>
        <source>Workers busy</source>
        <translation>工作者忙碌比例</translation>
    </message>
    <message>
        <source>Frames late</source>
        <translation>超时的帧</translation>
    </message>
    <message>
        <source>Finding the capacity</source>
        <translation>正在测定容量</translation>
    </message>
    <message>
        <source>Benchmark</source>
        <translation>基准测试</translation>
    </message>
    <message>
        <source>Exporting the results</source>
        <translation>正在导出结果</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Play the load</source>
        <translation>施加负载</translation>
    </message>
    <message>
        <source>p%L1 from a frame&apos;s arrival to its result (ms)</source>
        <translation>从帧到达至得出结果的 p%L1 (ms)</translation>
    </message>
    <message>
        <source>Each way to share the cores is timed, and the best is played.</source>
        <translation>先测量每种核心分配方式，再对最佳者施加负载。</translation>
    </message>
    <message>
        <source>Play a load to see whether it stays within the budget, and how much more would.</source>
        <translation>施加负载，看它是否在预算之内，以及还能承载多少。</translation>
    </message>
    <message>
        <source>So far: %1</source>
        <translation>目前：%1</translation>
    </message>
    <message>
        <source>Where a frame&apos;s time goes, at %1</source>
        <translation>一帧的时间去向（%1）</translation>
    </message>
    <message>
        <source>Where a frame&apos;s time goes</source>
        <translation>一帧的时间去向</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Decoding</source>
        <translation>解码</translation>
    </message>
    <message>
        <source>Preparing</source>
        <translation>预处理</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
</context>
<context>
    <name>arenascope::Comparer</name>
    <message>
        <source>Comparing with %1</source>
        <translation>正在与 %1 比较</translation>
    </message>
    <message>
        <source>Timing both models</source>
        <translation>正在为两个模型计时</translation>
    </message>
</context>
<context>
    <name>arenascope::DataButton</name>
    <message>
        <source>A folder of photos or of .npz files…</source>
        <translation>照片或 .npz 文件的文件夹…</translation>
    </message>
    <message>
        <source>An Ultralytics or COCO label file…</source>
        <translation>Ultralytics 或 COCO 标注文件…</translation>
    </message>
    <message>
        <source>Choose the labels</source>
        <translation>选择标注</translation>
    </message>
    <message>
        <source>Labels (*.yaml *.yml *.json)</source>
        <translation>标注 (*.yaml *.yml *.json)</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>选择文件夹</translation>
    </message>
    <message>
        <source>The label file&apos;s photos are elsewhere…</source>
        <translation>标注文件的照片在别处…</translation>
    </message>
    <message>
        <source>The masks are elsewhere…</source>
        <translation>掩码在别处…</translation>
    </message>
    <message>
        <source>Choose photos</source>
        <translation>选择照片</translation>
    </message>
    <message>
        <source>Photos: %1</source>
        <translation>照片：%1</translation>
    </message>
    <message>
        <source>Choose a folder of photos</source>
        <translation>选择照片文件夹</translation>
    </message>
</context>
<context>
    <name>arenascope::Editor</name>
    <message>
        <source>Checking the recipe</source>
        <translation>正在检查处理方案</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>The new name:</source>
        <translation>新名称：</translation>
    </message>
    <message>
        <source>Fix or open sizes</source>
        <translation>固定或放开大小</translation>
    </message>
    <message>
        <source>A number fixes a size, and a name opens it:</source>
        <translation>数字表示固定大小，名称表示放开：</translation>
    </message>
    <message>
        <source>Set metadata</source>
        <translation>设置元数据</translation>
    </message>
    <message>
        <source>Write KEY=VALUE. With no value, the entry is removed:</source>
        <translation>请写成“键=值”。值为空时删除该条目：</translation>
    </message>
    <message>
        <source>Simplifying has changed %1. Undo that, and remove the node first.</source>
        <translation>简化已更改 %1。请先撤销简化，再删除该节点。</translation>
    </message>
</context>
<context>
    <name>arenascope::EditsPanel</name>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Edits</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Edits, not saved</source>
        <translation>编辑（未保存）</translation>
    </message>
    <message>
        <source>Save as ONNX</source>
        <translation>另存为 ONNX</translation>
    </message>
    <message>
        <source>ONNX model</source>
        <translation>ONNX 模型</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>正在保存 %1</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>Its outputs agree with the original&apos;s.</source>
        <translation>其输出与原模型一致。</translation>
    </message>
</context>
<context>
    <name>arenascope::FactList</name>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
</context>
<context>
    <name>arenascope::FetchDialog</name>
    <message>
        <source>Get a model</source>
        <translation>获取模型</translation>
    </message>
    <message>
        <source>Ready to run on the camera</source>
        <translation>可直接在摄像头上运行</translation>
    </message>
    <message>
        <source>From Hugging Face</source>
        <translation>来自 Hugging Face</translation>
    </message>
    <message>
        <source>Cancelled. What has arrived is kept.</source>
        <translation>已取消。已下载的部分会保留。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Get</source>
        <translation>获取</translation>
    </message>
    <message>
        <source>Get %1</source>
        <translation>获取 %1</translation>
    </message>
    <message>
        <source>Repository</source>
        <translation>仓库</translation>
    </message>
    <message>
        <source>owner/repository</source>
        <translation>owner/repository</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Looking for %1</source>
        <translation>正在查找 %1</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1：%2 / %3</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>This repository has several models. Choose one, and press Get.</source>
        <translation>此仓库有多个模型。请选择一个，然后点击“获取”。</translation>
    </message>
    <message>
        <source>Waiting %1 s, as the server asks</source>
        <translation>按服务器要求等待 %1 秒</translation>
    </message>
    <message>
        <source>It needs an ONNX or TFLite file, or the safetensors of a ResNet-18 or ResNet-50. Its page gives its licence.</source>
        <translation>其中需有 ONNX 或 TFLite 文件，或 ResNet-18、ResNet-50 的 safetensors。许可证见其页面。</translation>
    </message>
    <message>
        <source>Try the built-in sample</source>
        <translation>试用内置示例</translation>
    </message>
    <message>
        <source>The model could not be downloaded: %1</source>
        <translation>无法下载模型：%1</translation>
    </message>
</context>
<context>
    <name>arenascope::Focus</name>
    <message>
        <source>slow motion</source>
        <translation>慢放</translation>
    </message>
    <message>
        <source>step %1 of %2</source>
        <translation>步骤 %1 / %2</translation>
    </message>
    <message>
        <source>%1 of %2 alive</source>
        <translation>存活 %1 / %2</translation>
    </message>
    <message>
        <source>There is no arena until the model compiles.</source>
        <translation>模型编译后才有内存池。</translation>
    </message>
    <message>
        <source>Planning memory…</source>
        <translation>正在规划内存…</translation>
    </message>
</context>
<context>
    <name>arenascope::Gallery</name>
    <message>
        <source>Gallery</source>
        <translation>图库</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Filter by name or result</source>
        <translation>按名称或结果筛选</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>误判</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>出错</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>按名称</translation>
    </message>
    <message>
        <source>By score</source>
        <translation>按分数</translation>
    </message>
    <message>
        <source>By class</source>
        <translation>按类别</translation>
    </message>
    <message>
        <source>By boxes</source>
        <translation>按检测框数</translation>
    </message>
    <message>
        <source>By similarity</source>
        <translation>按相似度</translation>
    </message>
    <message>
        <source>Reverse the order</source>
        <translation>反转顺序</translation>
    </message>
    <message numerus="yes">
        <source>%Ln image(s)</source>
        <translation>
            <numerusform>%Ln 张图像</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Each class…</source>
        <translation>各类别…</translation>
    </message>
    <message>
        <source>Worst first</source>
        <translation>最差优先</translation>
    </message>
</context>
<context>
    <name>arenascope::GalleryModel</name>
    <message>
        <source>error</source>
        <translation>出错</translation>
    </message>
</context>
<context>
    <name>arenascope::GatePanel</name>
    <message>
        <source>Latency</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Judge</source>
        <translation>评判</translation>
    </message>
    <message>
        <source>Limit (%)</source>
        <translation>限值（%）</translation>
    </message>
</context>
<context>
    <name>arenascope::GraphPage</name>
    <message>
        <source>Arena</source>
        <translation>内存池</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>层</translation>
    </message>
    <message>
        <source>Activations</source>
        <translation>激活值</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>%1 has the same graph and weights.</source>
        <translation>%1 的计算图和权重与此模型相同。</translation>
    </message>
    <message>
        <source>%4 has %1 added, %2 removed and %3 changed.</source>
        <translation>%4 新增 %1 个、移除 %2 个、更改 %3 个。</translation>
    </message>
    <message>
        <source>Stop comparing</source>
        <translation>停止比较</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>选择要比较的模型</translation>
    </message>
    <message>
        <source>Export the graph</source>
        <translation>导出计算图</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG 矢量图</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 图像</translation>
    </message>
    <message>
        <source>Exporting the graph</source>
        <translation>正在导出计算图</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>No advice</source>
        <translation>无建议</translation>
    </message>
    <message>
        <source>Advice (%1)</source>
        <translation>建议（%1）</translation>
    </message>
</context>
<context>
    <name>arenascope::GraphTools</name>
    <message>
        <source>Find node, tensor or operator</source>
        <translation>查找节点、张量或算子</translation>
    </message>
    <message>
        <source>Trace: off</source>
        <translation>追踪：关</translation>
    </message>
    <message>
        <source>Trace: feeders</source>
        <translation>追踪：上游</translation>
    </message>
    <message>
        <source>Trace: followers</source>
        <translation>追踪：下游</translation>
    </message>
    <message>
        <source>Highlight all that feeds the selection, or all that follows it</source>
        <translation>高亮所选项的全部上游或全部下游</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>原始</translation>
    </message>
    <message>
        <source>Optimised</source>
        <translation>优化后</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适应窗口</translation>
    </message>
    <message numerus="yes">
        <source>%Ln found</source>
        <translation>
            <numerusform>找到 %Ln 项</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Find a node</source>
        <translation>查找节点</translation>
    </message>
</context>
<context>
    <name>arenascope::GraphView</name>
    <message>
        <source>Graph</source>
        <translation>计算图</translation>
    </message>
</context>
<context>
    <name>arenascope::Histogram</name>
    <message>
        <source>Histogram</source>
        <translation>直方图</translation>
    </message>
</context>
<context>
    <name>arenascope::InputSizesDialog</name>
    <message>
        <source>Input sizes</source>
        <translation>输入尺寸</translation>
    </message>
    <message>
        <source>An empty field keeps what the model declares.</source>
        <translation>留空则沿用模型声明的值。</translation>
    </message>
    <message>
        <source>Open dimensions</source>
        <translation>动态维度</translation>
    </message>
    <message>
        <source>a size, such as 224</source>
        <translation>尺寸，如 224</translation>
    </message>
    <message>
        <source>Whole shapes, such as 1x3x224x224</source>
        <translation>完整形状，如 1x3x224x224</translation>
    </message>
    <message>
        <source>Sizes that a run computes from values</source>
        <translation>运行时由数值算出的尺寸</translation>
    </message>
    <message>
        <source>Size cap</source>
        <translation>尺寸上限</translation>
    </message>
</context>
<context>
    <name>arenascope::LayerList</name>
    <message>
        <source>float</source>
        <translation>浮点</translation>
    </message>
    <message>
        <source>What each layer costs in int8</source>
        <translation>各层改为 int8 的代价</translation>
    </message>
    <message>
        <source>Tick it to keep it in float in the next run.</source>
        <translation>勾选后，下次运行时它将保持浮点。</translation>
    </message>
    <message>
        <source>What each layer costs in int8 will be here.</source>
        <translation>这里将显示各层改为 int8 的代价。</translation>
    </message>
    <message>
        <source>%1% error</source>
        <translation>误差 %1%</translation>
    </message>
</context>
<context>
    <name>arenascope::LayersPanel</name>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>保存为 CSV…</translation>
    </message>
    <message>
        <source>Save the layers</source>
        <translation>保存层列表</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV 表格</translation>
    </message>
</context>
<context>
    <name>arenascope::LivePage</name>
    <message>
        <source>Retry</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Ctrl+P</source>
        <translation>Ctrl+P</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>Ctrl+Right</source>
        <translation>Ctrl+Right</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>重新运行</translation>
    </message>
    <message>
        <source>Snapshot…</source>
        <translation>快照…</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>处理方案</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>End recording</source>
        <translation>结束录制</translation>
    </message>
    <message>
        <source>Record…</source>
        <translation>录制…</translation>
    </message>
    <message>
        <source>Recipe: %1 (a guess)</source>
        <translation>处理方案：%1（推测）</translation>
    </message>
    <message>
        <source>Recipe: %1</source>
        <translation>处理方案：%1</translation>
    </message>
    <message>
        <source>This recipe is not in use: %1</source>
        <translation>此处理方案未生效：%1</translation>
    </message>
    <message>
        <source>Keep the one in use</source>
        <translation>保留当前方案</translation>
    </message>
    <message>
        <source>Paused while a measurement has the processor.</source>
        <translation>测量正在占用处理器，已暂停。</translation>
    </message>
    <message>
        <source>Check it</source>
        <translation>检查</translation>
    </message>
</context>
<context>
    <name>arenascope::LiveSaver</name>
    <message>
        <source>Saving %1</source>
        <translation>正在保存 %1</translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln row(s) to %1</source>
        <translation>
            <numerusform>已将 %Ln 行保存到 %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Saved the last %Ln row(s) to %1</source>
        <translation>
            <numerusform>已将最后 %Ln 行保存到 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the results</source>
        <translation>保存结果</translation>
    </message>
    <message>
        <source>JSON Lines</source>
        <translation>JSON Lines</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV 表格</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Save a snapshot</source>
        <translation>保存快照</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG 图像</translation>
    </message>
    <message>
        <source>Save the recipe</source>
        <translation>保存处理方案</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>处理方案</translation>
    </message>
    <message>
        <source>Record a video</source>
        <translation>录制视频</translation>
    </message>
    <message>
        <source>MPEG-4 video</source>
        <translation>MPEG-4 视频</translation>
    </message>
    <message>
        <source>Matroska video</source>
        <translation>Matroska 视频</translation>
    </message>
    <message>
        <source>AVI video</source>
        <translation>AVI 视频</translation>
    </message>
    <message>
        <source>Recording %1</source>
        <translation>正在录制 %1</translation>
    </message>
    <message>
        <source>No frame came, so %1 was not written.</source>
        <translation>未收到任何帧，因此未写入 %1。</translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln frame(s) to %1</source>
        <translation>
            <numerusform>已将 %Ln 帧保存到 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The earliest rows are being lost. %1</source>
        <translation>最早的行正在丢失。%1</translation>
    </message>
    <message>
        <source>The saved file leaves out the frames that were skipped: %1, from frame %2. For every row, play the video from its start and save again.</source>
        <translation>保存的文件不含已跳过的帧：共 %1 帧，从第 %2 帧起。要得到所有行，请从头播放视频后再次保存。</translation>
    </message>
    <message>
        <source>The saved file lacks the rows that the temporary file could not take: %1.</source>
        <translation>保存的文件缺少临时文件未能容纳的行：共 %1 行。</translation>
    </message>
</context>
<context>
    <name>arenascope::LiveView</name>
    <message>
        <source>Latency per batch (ms)</source>
        <translation>每批延迟（ms）</translation>
    </message>
    <message>
        <source>What the model sees</source>
        <translation>模型所见</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Time per frame</source>
        <translation>每帧耗时</translation>
    </message>
    <message>
        <source>Score threshold</source>
        <translation>分数阈值</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Save results…</source>
        <translation>保存结果…</translation>
    </message>
    <message>
        <source>Replay batches</source>
        <translation>回放批次</translation>
    </message>
    <message>
        <source>Opens the second model on the Benchmark page, with the batch sizes that it has had here</source>
        <translation>在“基准测试”页面打开第二模型，并使用它在此处出现过的批大小</translation>
    </message>
    <message>
        <source>Its input, as a picture</source>
        <translation>模型的输入，以图像显示</translation>
    </message>
    <message>
        <source>The chart of latency</source>
        <translation>延迟图表</translation>
    </message>
</context>
<context>
    <name>arenascope::MachineChoice</name>
    <message>
        <source>This machine</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>Connecting to %1</source>
        <translation>正在连接 %1</translation>
    </message>
    <message>
        <source>Copying the command line to %1</source>
        <translation>正在将命令行程序复制到 %1</translation>
    </message>
</context>
<context>
    <name>arenascope::MachineMenu</name>
    <message>
        <source>Machine</source>
        <translation>机器</translation>
    </message>
    <message>
        <source>Where sweeps, capacity runs and profiles are measured</source>
        <translation>扫描、容量测试和剖析在哪台机器上测量</translation>
    </message>
    <message>
        <source>Another host…</source>
        <translation>其他主机…</translation>
    </message>
    <message>
        <source>Another host</source>
        <translation>其他主机</translation>
    </message>
    <message>
        <source>Its name as ssh takes it, such as me@server:</source>
        <translation>ssh 所用的名称，例如 me@server：</translation>
    </message>
    <message>
        <source>%1 lacks this version of arenascope-cli. Copy it into ~/%2 there?</source>
        <translation>%1 上没有此版本的 arenascope-cli。要将它复制到那里的 ~/%2 吗？</translation>
    </message>
</context>
<context>
    <name>arenascope::MainWindow</name>
    <message>
        <source>Arenascope</source>
        <translation>Arenascope</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>计算图</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Benchmark</source>
        <translation>基准测试</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>实时</translation>
    </message>
    <message>
        <source>%1 (untrained) – Arenascope</source>
        <translation>%1（未训练）– Arenascope</translation>
    </message>
    <message>
        <source>%1 – Arenascope</source>
        <translation>%1 – Arenascope</translation>
    </message>
    <message>
        <source>Its %1 of weights have not been read. To plan or run it, compile it.</source>
        <translation>模型的 %1 权重尚未读取。如需规划或运行，请先编译。</translation>
    </message>
    <message>
        <source>Compile</source>
        <translation>编译</translation>
    </message>
    <message>
        <source>Compiling was cancelled.</source>
        <translation>编译已取消。</translation>
    </message>
    <message>
        <source>This model cannot run: %1</source>
        <translation>此模型无法运行：%1</translation>
    </message>
    <message>
        <source>Input sizes…</source>
        <translation>输入尺寸…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Open a &amp;sample</source>
        <translation>打开示例(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Get a model…</source>
        <translation>获取模型(&amp;G)…</translation>
    </message>
    <message>
        <source>Compare &amp;with…</source>
        <translation>与其他模型比较(&amp;W)…</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>&amp;Export the graph as written…</source>
        <translation>导出原始计算图(&amp;E)…</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>&amp;Copy as command</source>
        <translation>复制为命令(&amp;C)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation>Ctrl+Shift+C</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>已复制：%1</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>Clear this list</source>
        <translation>清空列表</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Ctrl+%1</source>
        <translation>Ctrl+%1</translation>
    </message>
    <message>
        <source>Fi&amp;nd in the graph</source>
        <translation>在计算图中查找(&amp;N)</translation>
    </message>
    <message>
        <source>Fo&amp;ld everything</source>
        <translation>全部折叠(&amp;L)</translation>
    </message>
    <message>
        <source>Ctrl+[</source>
        <translation>Ctrl+[</translation>
    </message>
    <message>
        <source>&amp;Unfold everything</source>
        <translation>全部展开(&amp;U)</translation>
    </message>
    <message>
        <source>Ctrl+]</source>
        <translation>Ctrl+]</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Ctrl+=</source>
        <translation>Ctrl+=</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Actual size</source>
        <translation>实际大小(&amp;A)</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>&amp;Fit the graph</source>
        <translation>适应窗口(&amp;F)</translation>
    </message>
    <message>
        <source>Ctrl+9</source>
        <translation>Ctrl+9</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>&amp;Sweep batch sizes</source>
        <translation>扫描批大小(&amp;S)</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>Run on the &amp;camera</source>
        <translation>在摄像头上运行(&amp;C)</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>Run on a &amp;folder…</source>
        <translation>在文件夹上运行(&amp;F)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
    <message>
        <source>C&amp;ancel</source>
        <translation>取消(&amp;A)</translation>
    </message>
    <message>
        <source>Ctrl+.</source>
        <translation>Ctrl+.</translation>
    </message>
    <message>
        <source>&amp;Input sizes…</source>
        <translation>输入尺寸(&amp;I)…</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Arenascope</source>
        <translation>关于 Arenascope(&amp;A)</translation>
    </message>
    <message>
        <source>About Arenascope</source>
        <translation>关于 Arenascope</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>关于 Qt(&amp;Q)</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>语言 / Language(&amp;G)</translation>
    </message>
    <message>
        <source>%1 (machine-translated)</source>
        <translation>%1（机器翻译）</translation>
    </message>
    <message>
        <source>The language changes at the next start</source>
        <translation>语言将在下次启动时更改</translation>
    </message>
    <message>
        <source>&amp;Run and time</source>
        <translation>运行并计时(&amp;R)</translation>
    </message>
    <message>
        <source>Closing %1 loses all its results. Save its sweep first?</source>
        <translation>关闭 %1 会丢失其全部结果。先保存扫描结果吗？</translation>
    </message>
    <message>
        <source>Its file has changed since, so it cannot run. Its results stay.</source>
        <translation>其文件已被修改，因此无法运行。其结果仍会保留。</translation>
    </message>
    <message>
        <source>&amp;Next model</source>
        <translation>下一个模型(&amp;N)</translation>
    </message>
    <message>
        <source>Ctrl+Tab</source>
        <translation>Ctrl+Tab</translation>
    </message>
    <message>
        <source>&amp;Previous model</source>
        <translation>上一个模型(&amp;P)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Tab</source>
        <translation>Ctrl+Shift+Tab</translation>
    </message>
    <message>
        <source>C&amp;lose the model</source>
        <translation>关闭模型(&amp;L)</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>Save &amp;as ONNX…</source>
        <translation>另存为 ONNX(&amp;A)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>Optimise</source>
        <translation>优化</translation>
    </message>
    <message>
        <source>Closing %1 loses its unsaved results.</source>
        <translation>关闭 %1 将丢失其未保存的结果。</translation>
    </message>
    <message>
        <source>This page runs on this machine</source>
        <translation>此页面在本机上运行</translation>
    </message>
    <message>
        <source>Compare with an open &amp;model</source>
        <translation>与已打开的模型比较(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo the last edit</source>
        <translation>撤销上一次编辑(&amp;U)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Sa&amp;ve the project</source>
        <translation>保存项目(&amp;V)</translation>
    </message>
    <message>
        <source>Save the pro&amp;ject as…</source>
        <translation>项目另存为(&amp;J)…</translation>
    </message>
    <message>
        <source>No&amp;tes…</source>
        <translation>备注(&amp;T)…</translation>
    </message>
    <message>
        <source>Wr&amp;ite a report…</source>
        <translation>生成报告(&amp;I)…</translation>
    </message>
    <message>
        <source>Go on where you left off</source>
        <translation>继续上次的工作</translation>
    </message>
    <message>
        <source>&amp;Present on the full screen</source>
        <translation>全屏演示(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>This &amp;system, for a bug report</source>
        <translation>本系统信息，用于错误报告(&amp;S)</translation>
    </message>
    <message>
        <source>Locate it…</source>
        <translation>查找…</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>查找 %1</translation>
    </message>
    <message>
        <source>These results are of %1, which is not there. Open any model, and then the results.</source>
        <translation>这些结果属于 %1，但该文件不存在。请先打开任意模型，再打开结果。</translation>
    </message>
    <message>
        <source>Save the project</source>
        <translation>保存项目</translation>
    </message>
    <message>
        <source>Arenascope project</source>
        <translation>Arenascope 项目</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>They are saved with the project, and go into its report.</source>
        <translation>备注随项目保存，并写入其报告。</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>保存报告</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>网页</translation>
    </message>
    <message>
        <source>the notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>This loses the unsaved results of %1. Live&apos;s rows and changing batches are not part of a project: save them on their pages.</source>
        <translation>这会丢失 %1 未保存的结果。实时结果行和变化批量不属于项目：请在各自的页面保存。</translation>
    </message>
    <message>
        <source>There is unsaved work on %1. Save the project first?</source>
        <translation>%1 有未保存的内容。先保存项目吗？</translation>
    </message>
    <message>
        <source>%1 exists. To replace it, give its whole name.</source>
        <translation>%1 已存在。若要替换，请输入完整名称。</translation>
    </message>
    <message>
        <source>The workspace of %1</source>
        <translation>%1 的工作区</translation>
    </message>
</context>
<context>
    <name>arenascope::MemoryPage</name>
    <message>
        <source>What makes the peak</source>
        <translation>峰值构成</translation>
    </message>
    <message>
        <source>Memory while the batch changes (MiB)</source>
        <translation>批大小变化时的内存（MiB）</translation>
    </message>
    <message>
        <source>move the Batch slider</source>
        <translation>请拖动“批大小”滑块</translation>
    </message>
    <message>
        <source>Who holds memory</source>
        <translation>内存归属</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>内存池</translation>
    </message>
    <message>
        <source>The one block that holds every activation and scratch</source>
        <translation>容纳所有激活值和临时空间的一整块内存</translation>
    </message>
    <message>
        <source>Lower bound</source>
        <translation>下界</translation>
    </message>
    <message>
        <source>The most that is alive at once: no plan needs less</source>
        <translation>同时存活的最大总量：任何规划都不会低于此值</translation>
    </message>
    <message>
        <source>Without reuse</source>
        <translation>不复用时</translation>
    </message>
    <message>
        <source>If every buffer had memory of its own</source>
        <translation>假设每个缓冲区都独占内存</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>As held for running, after packing</source>
        <translation>打包后供运行使用的大小</translation>
    </message>
    <message>
        <source>Free on the card</source>
        <translation>可用显存</translation>
    </message>
    <message>
        <source>As its driver reports it, with every process counted</source>
        <translation>由驱动程序报告，已计入所有进程</translation>
    </message>
    <message>
        <source>Heap calls per run</source>
        <translation>每次运行的堆调用</translation>
    </message>
    <message>
        <source>Calls of malloc and its kin during the first run, on every thread</source>
        <translation>首次运行期间，所有线程调用 malloc 及同类函数的次数</translation>
    </message>
    <message>
        <source>Which arena</source>
        <translation>选择内存池</translation>
    </message>
    <message>
        <source>The card&apos;s arena</source>
        <translation>显卡内存池</translation>
    </message>
    <message>
        <source>The host&apos;s arena</source>
        <translation>主机内存池</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Address against step</source>
        <translation>各步骤的地址分布</translation>
    </message>
    <message>
        <source>Every batch up to this one runs with no allocation</source>
        <translation>批大小不超过此值时，运行无需分配内存</translation>
    </message>
    <message>
        <source>For the host&apos;s arena, inputs and outputs together</source>
        <translation>针对主机内存池、输入和输出的总和</translation>
    </message>
    <message>
        <source>Planned up to batch</source>
        <translation>规划的最大批大小</translation>
    </message>
    <message>
        <source>Memory limit</source>
        <translation>内存上限</translation>
    </message>
    <message>
        <source>Host arena</source>
        <translation>主机内存池</translation>
    </message>
    <message>
        <source>Device arena</source>
        <translation>显卡内存池</translation>
    </message>
    <message>
        <source>Free of the card&apos;s %1</source>
        <translation>可用显存（共 %1）</translation>
    </message>
    <message>
        <source>blue: activations · violet: scratch · orange: selected · line: cursor</source>
        <translation>蓝色：激活值 · 紫色：临时空间 · 橙色：已选 · 竖线：游标</translation>
    </message>
    <message>
        <source>No batch fits in %1.</source>
        <translation>%1 无法容纳任何批大小。</translation>
    </message>
    <message>
        <source>Largest batch in %1 on the host: %2</source>
        <translation>主机上 %1 可容纳的最大批大小：%2</translation>
    </message>
    <message>
        <source>Largest batch in %1: %2</source>
        <translation>%1 可容纳的最大批大小：%2</translation>
    </message>
    <message>
        <source>Alive at the cursor</source>
        <translation>游标处存活的缓冲区</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>步骤 %1</translation>
    </message>
    <message>
        <source>Window, libraries, the rest</source>
        <translation>窗口、库及其他</translation>
    </message>
    <message>
        <source>Selected: %1</source>
        <translation>已选：%1</translation>
    </message>
    <message>
        <source>A language model&apos;s keys and values, at the largest batch</source>
        <translation>语言模型在最大批大小下的键和值</translation>
    </message>
    <message>
        <source>Cache of %1 tokens, in place</source>
        <translation>%1 个词元的缓存，原地增长</translation>
    </message>
    <message>
        <source>Cache of %1 tokens, copied</source>
        <translation>%1 个词元的缓存，需复制</translation>
    </message>
    <message>
        <source>%1 × %2: Live and each timed run have their own.</source>
        <translation>%1 个，各 %2：实时页和每次计时运行各有一个。</translation>
    </message>
</context>
<context>
    <name>arenascope::Minimap</name>
    <message>
        <source>Map of the graph</source>
        <translation>计算图缩略图</translation>
    </message>
</context>
<context>
    <name>arenascope::ModelSwitcher</name>
    <message>
        <source>Switch to another open model, or close one</source>
        <translation>切换到另一个已打开的模型，或关闭模型</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
</context>
<context>
    <name>arenascope::Navigator</name>
    <message>
        <source>Laying out the graph</source>
        <translation>正在布局计算图</translation>
    </message>
    <message>
        <source>Laying out the steps</source>
        <translation>正在布局步骤</translation>
    </message>
    <message>
        <source>Laying out %1</source>
        <translation>正在布局 %1</translation>
    </message>
</context>
<context>
    <name>arenascope::OptimisePage</name>
    <message>
        <source>points</source>
        <translation>个点</translation>
    </message>
    <message>
        <source>May lose</source>
        <translation>允许损失</translation>
    </message>
    <message>
        <source>Make it faster</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>Only score it</source>
        <translation>仅评分</translation>
    </message>
    <message>
        <source>Add a model</source>
        <translation>添加模型</translation>
    </message>
    <message>
        <source>Save the file…</source>
        <translation>保存文件…</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>从文件…</translation>
    </message>
    <message>
        <source>Cannot make a temporary folder: %1</source>
        <translation>无法创建临时文件夹：%1</translation>
    </message>
    <message>
        <source>Save the int8 model</source>
        <translation>保存 int8 模型</translation>
    </message>
    <message>
        <source>ONNX model</source>
        <translation>ONNX 模型</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>正在保存 %1</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Each model appears here once it has been timed.</source>
        <translation>每个模型计时后会显示在这里。</translation>
    </message>
    <message>
        <source>Choose photos, and press Make it faster.</source>
        <translation>请选择照片，然后按“加速”。</translation>
    </message>
    <message>
        <source>Working. The scores change until every photo has been seen.</source>
        <translation>正在处理。看完所有照片之前，分数还会变化。</translation>
    </message>
    <message>
        <source>Makes an int8 model from your photos, and proves on others what it gains and loses. Labels are optional.</source>
        <translation>用您的照片生成 int8 模型，并在其余照片上验证得失。标注可有可无。</translation>
    </message>
    <message>
        <source>Scored on %1</source>
        <translation>在 %1 个上评分</translation>
    </message>
    <message>
        <source>Calibrated on %1</source>
        <translation>用 %1 个校准</translation>
    </message>
    <message>
        <source>judged on %1 others</source>
        <translation>用另外 %1 个评判</translation>
    </message>
    <message>
        <source>Optimise</source>
        <translation>优化</translation>
    </message>
    <message>
        <source>Reading the photos</source>
        <translation>正在读取照片</translation>
    </message>
</context>
<context>
    <name>arenascope::Page</name>
    <message numerus="yes">
        <source>%n core(s)</source>
        <translation>
            <numerusform>%n 核</numerusform>
        </translation>
    </message>
    <message>
        <source>about %1 left</source>
        <translation>还剩约 %1</translation>
    </message>
</context>
<context>
    <name>arenascope::Playback</name>
    <message>
        <source>Live on %1</source>
        <translation>正在实时处理 %1</translation>
    </message>
</context>
<context>
    <name>arenascope::PointCard</name>
    <message>
        <source>Samples</source>
        <translation>采样</translation>
    </message>
    <message>
        <source>Batch %1, %2</source>
        <translation>批大小 %1，%2</translation>
    </message>
    <message>
        <source>ms, by sample</source>
        <translation>ms，按采样顺序</translation>
    </message>
</context>
<context>
    <name>arenascope::ProfileView</name>
    <message>
        <source>Save a Perfetto trace…</source>
        <translation>保存 Perfetto 跟踪文件…</translation>
    </message>
    <message>
        <source>Save the trace</source>
        <translation>保存跟踪文件</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>跟踪文件</translation>
    </message>
    <message>
        <source>By operator</source>
        <translation>按算子</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Each step (GFLOP/s)</source>
        <translation>各步骤（GFLOP/s）</translation>
    </message>
    <message>
        <source>Profiling</source>
        <translation>正在剖析</translation>
    </message>
    <message>
        <source>Benchmark</source>
        <translation>基准测试</translation>
    </message>
    <message>
        <source>Saving the trace</source>
        <translation>正在保存跟踪文件</translation>
    </message>
    <message>
        <source>No profile yet</source>
        <translation>暂无剖析结果</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>性能剖析</translation>
    </message>
    <message>
        <source>Profile the model to time each step, with the back end, threads and batch of the top bar.</source>
        <translation>按顶栏的后端、线程数和批大小剖析模型，测量每个步骤的耗时。</translation>
    </message>
    <message>
        <source>On the card, upload takes %1, compute %2 and download %3.</source>
        <translation>在显卡上，上传耗时 %1，计算 %2，下载 %3。</translation>
    </message>
    <message numerus="yes">
        <source>Batch %1 takes %2, and %3 with the profiler on; the steps&apos; medians over %Ln run(s) add up to %4.</source>
        <translation>
            <numerusform>批大小 %1 耗时 %2，开启分析器后为 %3；各步骤在 %Ln 次运行中的中位数合计 %4。</numerusform>
        </translation>
    </message>
    <message>
        <source>By operator, in %1</source>
        <translation>按算子，在 %1 中</translation>
    </message>
    <message>
        <source>%1 takes %2.</source>
        <translation>%1 耗时 %2。</translation>
    </message>
    <message>
        <source>a larger dot takes more time</source>
        <translation>圆点越大，耗时越长</translation>
    </message>
</context>
<context>
    <name>arenascope::ProjectKeeper</name>
    <message>
        <source>Opening %1</source>
        <translation>正在打开 %1</translation>
    </message>
    <message>
        <source>%1 has changed since it was saved. Its earlier results are under “old version” in the list of models.</source>
        <translation>%1 在保存后已更改。之前的结果位于模型列表的“旧版本”下。</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>正在保存 %1</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>正在生成报告</translation>
    </message>
    <message>
        <source>The workspace cannot be kept for the next start: %1</source>
        <translation>无法为下次启动保留工作区：%1</translation>
    </message>
    <message>
        <source>A model of the project cannot be opened. Its results are kept. %1</source>
        <translation>无法打开项目中的一个模型。其结果仍会保留。%1</translation>
    </message>
</context>
<context>
    <name>arenascope::RecipeEditor</name>
    <message>
        <source>Start from</source>
        <translation>基础方案</translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation>推荐</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Open a recipe</source>
        <translation>打开处理方案</translation>
    </message>
    <message>
        <source>Recipes (*.json)</source>
        <translation>处理方案 (*.json)</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Give one number, or one for each of three channels.</source>
        <translation>请输入一个数值，或为三个通道各输入一个。</translation>
    </message>
    <message>
        <source>Before the model</source>
        <translation>预处理</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适配方式</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>拉伸</translation>
    </message>
    <message>
        <source>Crop the centre</source>
        <translation>中心裁剪</translation>
    </message>
    <message>
        <source>Letterbox</source>
        <translation>等比加边</translation>
    </message>
    <message>
        <source>Pad right and below</source>
        <translation>右侧和下方填充</translation>
    </message>
    <message>
        <source>Share kept</source>
        <translation>保留比例</translation>
    </message>
    <message>
        <source>Give a share, such as 224/256.</source>
        <translation>请输入比例，如 224/256。</translation>
    </message>
    <message>
        <source>Padding</source>
        <translation>填充值</translation>
    </message>
    <message>
        <source>Give a grey from 0 to 255.</source>
        <translation>请输入 0 到 255 的灰度值。</translation>
    </message>
    <message>
        <source>Resizing</source>
        <translation>插值方式</translation>
    </message>
    <message>
        <source>Bilinear (Pillow)</source>
        <translation>双线性（Pillow）</translation>
    </message>
    <message>
        <source>Bicubic (Pillow)</source>
        <translation>双三次（Pillow）</translation>
    </message>
    <message>
        <source>Linear (OpenCV)</source>
        <translation>线性（OpenCV）</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放系数</translation>
    </message>
    <message>
        <source>Give a number, such as 1/255. A pixel becomes (value × scale − mean) / deviation.</source>
        <translation>请输入数值，如 1/255。像素将变为（原值 × 缩放系数 − 均值）/ 标准差。</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>布局</translation>
    </message>
    <message>
        <source>By the input&apos;s shape</source>
        <translation>按输入形状</translation>
    </message>
    <message>
        <source>Channels first</source>
        <translation>通道在前</translation>
    </message>
    <message>
        <source>Channels last</source>
        <translation>通道在后</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Give a height and a width, such as 480×640. Only a model that leaves them open uses them.</source>
        <translation>请输入高度和宽度，如 480×640。仅对高宽为动态维度的模型生效。</translation>
    </message>
    <message>
        <source>Give a whole number.</source>
        <translation>请输入整数。</translation>
    </message>
    <message>
        <source>After the model</source>
        <translation>后处理</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>检测框</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>掩码</translation>
    </message>
    <message>
        <source>Key points</source>
        <translation>关键点</translation>
    </message>
    <message>
        <source>Embedding</source>
        <translation>嵌入向量</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>统计信息</translation>
    </message>
    <message>
        <source>Classes listed</source>
        <translation>列出类别数</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Ready-made</source>
        <translation>现成检测框</translation>
    </message>
    <message>
        <source>YOLOv8 and later</source>
        <translation>YOLOv8 及更高版本</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>重叠阈值</translation>
    </message>
    <message>
        <source>Give the IoU, from 0 to 1, above which the weaker of two boxes goes.</source>
        <translation>请输入 0 到 1 的 IoU；两个检测框的重叠超过此值时，舍弃分数较低者。</translation>
    </message>
    <message>
        <source>Most boxes</source>
        <translation>检测框上限</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列顺序</translation>
    </message>
    <message>
        <source>List some of left, top, right, bottom, class, score, x, y, z and skip, or nothing for the usual order.</source>
        <translation>请从 left、top、right、bottom、class、score、x、y、z 和 skip 中选取并列出；留空则使用默认顺序。</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>坐标</translation>
    </message>
    <message>
        <source>The usual</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Fractions</source>
        <translation>归一化</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Labels (*.txt *.json *.names)</source>
        <translation>标签 (*.txt *.json *.names)</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>参考照片</translation>
    </message>
    <message>
        <source>A photo with which each embedding is compared</source>
        <translation>用于与每个嵌入向量比较的照片</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>On each box</source>
        <translation>对每个检测框</translation>
    </message>
    <message>
        <source>Second model</source>
        <translation>第二模型</translation>
    </message>
    <message>
        <source>Its recipe</source>
        <translation>其处理方案</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>边距</translation>
    </message>
    <message>
        <source>Give the share of the box&apos;s size that is added on each side.</source>
        <translation>请输入每侧外扩量占检测框尺寸的比例。</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>对齐方式</translation>
    </message>
    <message>
        <source>Eyes level</source>
        <translation>双眼水平</translation>
    </message>
    <message>
        <source>Face template</source>
        <translation>人脸模板</translation>
    </message>
    <message>
        <source>Keep each image&apos;s shape</source>
        <translation>保持每张图像的比例</translation>
    </message>
    <message>
        <source>Stretch, then crop</source>
        <translation>先拉伸再裁剪</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>边长</translation>
    </message>
    <message>
        <source>Give the short side, and the most that the long one may be, such as 800, 1333.</source>
        <translation>请给出短边以及长边的上限，例如 800, 1333。</translation>
    </message>
    <message>
        <source>Multiple of</source>
        <translation>倍数</translation>
    </message>
    <message>
        <source>Give the whole number of which each side is a multiple.</source>
        <translation>请给出一个整数，每条边都是它的倍数。</translation>
    </message>
    <message>
        <source>Crop as in</source>
        <translation>裁剪方式同</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>One class (softmax)</source>
        <translation>单个类别（softmax）</translation>
    </message>
    <message>
        <source>Several classes (sigmoid)</source>
        <translation>多个类别（sigmoid）</translation>
    </message>
    <message>
        <source>YOLOv8 and later, rotated</source>
        <translation>YOLOv8 及更新版本，旋转框</translation>
    </message>
</context>
<context>
    <name>arenascope::RecipeForm</name>
    <message>
        <source>%1 cannot be “%2”. %3</source>
        <translation>%1不能为“%2”。%3</translation>
    </message>
    <message>
        <source>custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>从文件…</translation>
    </message>
</context>
<context>
    <name>arenascope::RecipeKeeper</name>
    <message>
        <source>Reading the recipe</source>
        <translation>正在读取处理方案</translation>
    </message>
    <message>
        <source>custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>%1, edited</source>
        <translation>%1（已修改）</translation>
    </message>
    <message>
        <source>Second model: %1</source>
        <translation>第二模型：%1</translation>
    </message>
</context>
<context>
    <name>arenascope::ReplayView</name>
    <message>
        <source>Strategy</source>
        <translation>策略</translation>
    </message>
    <message>
        <source>Latency per batch (ms)</source>
        <translation>每批延迟（ms）</translation>
    </message>
    <message>
        <source>median, with any rebinding and padding</source>
        <translation>中位数，含重新绑定和填充</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>序列</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>重复次数</translation>
    </message>
    <message>
        <source>Playing the sequence</source>
        <translation>正在回放序列</translation>
    </message>
    <message>
        <source>Benchmark</source>
        <translation>基准测试</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Play sequence</source>
        <translation>回放序列</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>批大小</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>正在测量…</translation>
    </message>
    <message>
        <source>No sequence played yet</source>
        <translation>尚未回放序列</translation>
    </message>
    <message>
        <source>batch %1</source>
        <translation>批大小 %1</translation>
    </message>
    <message>
        <source>arena runs every size in one plan, rebind plans again at each change, buckets pads to a power of two, and padded to the largest batch.</source>
        <translation>arena 用同一份规划运行所有批大小，rebind 在每次变化时重新规划，buckets 填充到 2 的幂，padded 填充到最大批大小。</translation>
    </message>
    <message>
        <source>%1 is fastest on this sequence, at %2; %3 takes %4 times as long.</source>
        <translation>在此序列上 %1 最快，耗时 %2；%3 的耗时是它的 %4 倍。</translation>
    </message>
</context>
<context>
    <name>arenascope::RivalMenu</name>
    <message>
        <source>Side by side with</source>
        <translation>并排对比</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>arenascope::ScoreboardView</name>
    <message>
        <source>Precision (%) against recall (%), at an IoU of 0.5</source>
        <translation>IoU 为 0.5 时的精确率（%）与召回率（%）</translation>
    </message>
    <message>
        <source>Accuracy against latency</source>
        <translation>精度与延迟</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>层</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Confusions</source>
        <translation>混淆</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精确率</translation>
    </message>
    <message>
        <source>Show on the graph</source>
        <translation>在图上显示</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>照片</translation>
    </message>
    <message>
        <source>may lose</source>
        <translation>允许损失</translation>
    </message>
    <message>
        <source>ms at batch %1 on %2; the area is the file&apos;s size</source>
        <translation>批大小 %1、在 %2 上的毫秒数；面积表示文件大小</translation>
    </message>
    <message>
        <source>%1 (%) against latency</source>
        <translation>%1（%）与延迟</translation>
    </message>
    <message>
        <source>%1 alike</source>
        <translation>%1 一致</translation>
    </message>
    <message>
        <source>Changed answers: %1</source>
        <translation>改变的结果：%1</translation>
    </message>
    <message>
        <source>The worst photos</source>
        <translation>最差的照片</translation>
    </message>
</context>
<context>
    <name>arenascope::Session</name>
    <message>
        <source>Opening %1</source>
        <translation>正在打开 %1</translation>
    </message>
    <message>
        <source>Working out shapes</source>
        <translation>正在推导形状</translation>
    </message>
    <message>
        <source>Compiling for %1</source>
        <translation>正在为 %1 编译</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>正在运行</translation>
    </message>
    <message>
        <source>The run failed: %1</source>
        <translation>运行失败：%1</translation>
    </message>
    <message>
        <source>Editing the model</source>
        <translation>正在编辑模型</translation>
    </message>
</context>
<context>
    <name>arenascope::SidePanel</name>
    <message>
        <source>Input sizes…</source>
        <translation>输入尺寸…</translation>
    </message>
</context>
<context>
    <name>arenascope::SourceBar</name>
    <message>
        <source>Camera</source>
        <translation>摄像头</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>文件夹…</translation>
    </message>
    <message>
        <source>Image or video…</source>
        <translation>图像或视频…</translation>
    </message>
    <message>
        <source>Run on an image or a video</source>
        <translation>在图像或视频上运行</translation>
    </message>
    <message>
        <source>Stream…</source>
        <translation>视频流…</translation>
    </message>
    <message>
        <source>Sample images</source>
        <translation>示例图像</translation>
    </message>
    <message>
        <source>Run on a folder of images</source>
        <translation>在图像文件夹上运行</translation>
    </message>
    <message>
        <source>Run on a stream</source>
        <translation>在视频流上运行</translation>
    </message>
    <message>
        <source>The stream&apos;s address, such as rtsp://host/path or http://host/video</source>
        <translation>视频流地址，如 rtsp://host/path 或 http://host/video</translation>
    </message>
    <message>
        <source>Looking for cameras</source>
        <translation>正在查找摄像头</translation>
    </message>
    <message>
        <source>Looking for cameras…</source>
        <translation>正在查找摄像头…</translation>
    </message>
    <message>
        <source>None found; try again</source>
        <translation>未找到，点击重试</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>分辨率</translation>
    </message>
    <message>
        <source>The camera&apos;s default</source>
        <translation>摄像头默认值</translation>
    </message>
    <message>
        <source>Camera: %1</source>
        <translation>摄像头：%1</translation>
    </message>
</context>
<context>
    <name>arenascope::StageView</name>
    <message>
        <source>Frame</source>
        <translation>画面</translation>
    </message>
    <message>
        <source>Arenascope</source>
        <translation>Arenascope</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>One frame back</source>
        <translation>后退一帧</translation>
    </message>
    <message>
        <source>Ctrl+Left</source>
        <translation>Ctrl+Left</translation>
    </message>
    <message>
        <source>Place in the video</source>
        <translation>视频位置</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>On the whole screen (F11, or a double click)</source>
        <translation>全屏显示（F11 或双击）</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>检测框</translation>
    </message>
    <message>
        <source>Their labels</source>
        <translation>框的标签</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>关键点</translation>
    </message>
    <message>
        <source>Masks</source>
        <translation>掩码</translation>
    </message>
    <message>
        <source>The background of masks</source>
        <translation>掩码的背景</translation>
    </message>
    <message>
        <source>Captions</source>
        <translation>说明文字</translation>
    </message>
    <message>
        <source>Steady boxes and points</source>
        <translation>稳定框和点</translation>
    </message>
    <message>
        <source>Waiting for the first frame…</source>
        <translation>正在等待第一帧…</translation>
    </message>
    <message>
        <source>Choose a camera, a folder, an image, a video or a stream above, or drop a file here.</source>
        <translation>请在上方选择摄像头、文件夹、图像、视频或视频流，或将文件拖放到此处。</translation>
    </message>
    <message>
        <source>frame %1</source>
        <translation>第 %1 帧</translation>
    </message>
    <message>
        <source>This image cannot be read.</source>
        <translation>无法读取此图像。</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退出</translation>
    </message>
</context>
<context>
    <name>arenascope::SweepForm</name>
    <message>
        <source>Batch sizes</source>
        <translation>批大小</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>New processes for each point. One measures its memory; take %1 for results that arenascope-cli compare is to judge.</source>
        <translation>每个测量点启动的新进程数。一个即可测量内存；若结果要交给 arenascope-cli compare 判定，请设为 %1。</translation>
    </message>
    <message>
        <source>Batches</source>
        <translation>批大小</translation>
    </message>
    <message>
        <source>Time for each</source>
        <translation>每点时长</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>试验次数</translation>
    </message>
</context>
<context>
    <name>arenascope::SweepTable</name>
    <message>
        <source>Relative error against cpu-plain: %1</source>
        <translation>与 cpu-plain 的相对误差：%1</translation>
    </message>
</context>
<context>
    <name>arenascope::SweepView</name>
    <message>
        <source>Choose an input</source>
        <translation>选择输入</translation>
    </message>
    <message>
        <source>Open results…</source>
        <translation>打开结果…</translation>
    </message>
    <message>
        <source>Open results</source>
        <translation>打开结果</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Save the results</source>
        <translation>保存结果</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Export the results</source>
        <translation>导出结果</translation>
    </message>
    <message>
        <source>HTML report</source>
        <translation>HTML 报告</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV 表格</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 图像</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG 矢量图</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Use an image or .npy…</source>
        <translation>使用图像或 .npy…</translation>
    </message>
    <message>
        <source>Use seeded inputs</source>
        <translation>使用随机输入</translation>
    </message>
    <message>
        <source>earlier</source>
        <translation>先前</translation>
    </message>
    <message>
        <source>Starting the sweep</source>
        <translation>正在启动扫描</translation>
    </message>
    <message>
        <source>Benchmark</source>
        <translation>基准测试</translation>
    </message>
    <message>
        <source>Batch %1 failed: %2</source>
        <translation>批大小 %1 失败：%2</translation>
    </message>
    <message>
        <source>Round %1; up to %2 s left</source>
        <translation>第 %1 轮；最多还需 %2 s</translation>
    </message>
    <message>
        <source>Saving the results</source>
        <translation>正在保存结果</translation>
    </message>
    <message>
        <source>Opening results</source>
        <translation>正在打开结果</translation>
    </message>
    <message>
        <source>Exporting the results</source>
        <translation>正在导出结果</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Start sweep</source>
        <translation>开始扫描</translation>
    </message>
    <message>
        <source>The charts fill in as each setting is measured.</source>
        <translation>每测完一个配置，图表就会随之更新。</translation>
    </message>
    <message>
        <source>Start a sweep to find the setting to deploy.</source>
        <translation>开始扫描，找出适合部署的配置。</translation>
    </message>
    <message>
        <source>So far: %1</source>
        <translation>当前结果：%1</translation>
    </message>
    <message>
        <source>Results (*.json)</source>
        <translation>结果 (*.json)</translation>
    </message>
    <message>
        <source>The sweep&apos;s results have not been saved. Save them first?</source>
        <translation>扫描结果尚未保存。要先保存吗？</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>关键点</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>对比 %1</translation>
    </message>
    <message>
        <source>%1, earlier</source>
        <translation>%1（较早）</translation>
    </message>
</context>
<context>
    <name>arenascope::TopBar</name>
    <message>
        <source>untrained</source>
        <translation>未训练</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Its weights are seeded: right for timing, useless for predicting</source>
        <translation>权重由固定种子随机生成：可用于计时，不能用于预测</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>线程数</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>批大小</translation>
    </message>
    <message>
        <source>Run on seeded inputs, and time each node</source>
        <translation>用种子生成的输入运行，并为每个节点计时</translation>
    </message>
</context>
<context>
    <name>arenascope::WeightPanel</name>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Save as .npy…</source>
        <translation>保存为 .npy…</translation>
    </message>
    <message>
        <source>Save the weight</source>
        <translation>保存权重</translation>
    </message>
    <message>
        <source>NumPy array</source>
        <translation>NumPy 数组</translation>
    </message>
    <message>
        <source>Read %1</source>
        <translation>读取 %1</translation>
    </message>
    <message>
        <source>Reading a weight</source>
        <translation>正在读取权重</translation>
    </message>
    <message>
        <source>Saving a weight</source>
        <translation>正在保存权重</translation>
    </message>
</context>
<context>
    <name>arenascope::Welcome</name>
    <message>
        <source>Get a model…</source>
        <translation>获取模型…</translation>
    </message>
    <message>
        <source>See a model&apos;s graph, memory and speed</source>
        <translation>查看模型的计算图、内存和速度</translation>
    </message>
    <message>
        <source>Open an ONNX, TFLite or MXNet model, or drop one on this window.</source>
        <translation>打开 ONNX、TFLite 或 MXNet 模型，或将其拖到此窗口。</translation>
    </message>
    <message>
        <source>Go on where you left off</source>
        <translation>继续上次的工作</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近</translation>
    </message>
    <message>
        <source>Or try one. It is downloaded, and runs on your camera or on a short clip.</source>
        <translation>或者试用一个。模型会被下载，并在摄像头或短片上运行。</translation>
    </message>
</context>
</TS>

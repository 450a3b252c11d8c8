<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>AnswerList</name>
    <message>
        <source>%1: some members</source>
        <translation>%1：部分成员</translation>
    </message>
    <message>
        <source>%1: unknown</source>
        <translation>%1：未知</translation>
    </message>
    <message>
        <source>no for %1</source>
        <translation>%1：否</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>%1 yes, %2 no, %3 unknown</source>
        <translation>%1 项是，%2 项否，%3 项未知</translation>
    </message>
    <message>
        <source>some members are lost</source>
        <translation>部分成员会丢失</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>only %1</source>
        <translation>仅 %1</translation>
    </message>
    <message>
        <source>all but %1</source>
        <translation>除 %1 外的全部</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2 项中的 %1 项</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>已变化</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The what-if does not change this.</source>
        <translation>假设不会改变此结果。</translation>
    </message>
    <message>
        <source>Only because of the what-if.</source>
        <translation>仅因假设而成立。</translation>
    </message>
    <message>
        <source>Some of its members answer differently. Unfold its row to see which.</source>
        <translation>部分成员的答案不同。展开该行可查看是哪些成员。</translation>
    </message>
    <message>
        <source>Other ways (%1)</source>
        <translation>其他方法（%1）</translation>
    </message>
    <message>
        <source>How to change this</source>
        <translation>如何更改</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>标志</translation>
    </message>
    <message>
        <source>%1 set</source>
        <translation>已设置 %1 个</translation>
    </message>
    <message>
        <source>Mirrors</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>in generated code</source>
        <translation>在生成的代码中</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Search Syntax and Marks</source>
        <translation>搜索语法与标记(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;About Propscope</source>
        <translation>关于 Propscope(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Open Folder…</source>
        <translation>打开文件夹(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;File…</source>
        <translation>打开文件(&amp;F)…</translation>
    </message>
    <message>
        <source>Open E&amp;xample</source>
        <translation>打开示例(&amp;X)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Add Dump Beside the Project…</source>
        <translation>随项目一并加载转储(&amp;A)…</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>重新加载(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Export Current View…</source>
        <translation>导出当前视图(&amp;E)…</translation>
    </message>
    <message>
        <source>Export E&amp;verything…</source>
        <translation>导出全部(&amp;V)…</translation>
    </message>
    <message>
        <source>Compare with &amp;Saved Report…</source>
        <translation>与已保存的报告比较(&amp;S)…</translation>
    </message>
    <message>
        <source>Use E&amp;ngine Folder…</source>
        <translation>使用引擎文件夹(&amp;N)…</translation>
    </message>
    <message>
        <source>Use &amp;Built-in Engine Facts</source>
        <translation>使用内置引擎数据(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>搜索(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Types</source>
        <translation>类型(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Properties</source>
        <translation>属性(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Why</source>
        <translation>原因(&amp;W)</translation>
    </message>
    <message>
        <source>S&amp;ource</source>
        <translation>源码(&amp;O)</translation>
    </message>
    <message>
        <source>Pro&amp;blems</source>
        <translation>问题(&amp;B)</translation>
    </message>
    <message>
        <source>Tar&amp;geting</source>
        <translation>目标定位(&amp;G)</translation>
    </message>
    <message>
        <source>Members Without &amp;UPROPERTY</source>
        <translation>无 UPROPERTY 的成员(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>主题(&amp;H)</translation>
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
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Decode Flags…</source>
        <translation>解码标志(&amp;D)…</translation>
    </message>
    <message>
        <source>Decode Flags from &amp;Clipboard</source>
        <translation>解码剪贴板中的标志(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Open in Editor</source>
        <translation>在编辑器中打开(&amp;O)</translation>
    </message>
    <message>
        <source>Choose &amp;Editor…</source>
        <translation>选择编辑器(&amp;E)…</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>&amp;Undo Last Edit</source>
        <translation>撤销上次编辑(&amp;U)</translation>
    </message>
    <message>
        <source>B&amp;ack</source>
        <translation>后退(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>前进(&amp;F)</translation>
    </message>
    <message>
        <source>S&amp;ide by Side</source>
        <translation>并排比较(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Uses</source>
        <translation>使用位置(&amp;U)</translation>
    </message>
</context>
<context>
    <name>ExternalEditor</name>
    <message>
        <source>%1 was not found on the PATH. Add it there, or give its full path as a command.</source>
        <translation>在 PATH 中未找到 %1。请将其加入 PATH，或以完整路径作为命令。</translation>
    </message>
    <message>
        <source>Enter the command that starts your editor.</source>
        <translation>请输入启动编辑器的命令。</translation>
    </message>
    <message>
        <source>%1 is a batch file, which would run in a shell. Name the program itself.</source>
        <translation>%1 是批处理文件，会通过 shell 运行。请直接指定程序本身。</translation>
    </message>
    <message>
        <source>The program %1 was not found. Put quotes around a path with spaces.</source>
        <translation>未找到程序 %1。含空格的路径请加引号。</translation>
    </message>
    <message>
        <source>%1 could not be started: %2</source>
        <translation>无法启动 %1：%2</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Searchable web page</source>
        <translation>可搜索的网页</translation>
    </message>
    <message>
        <source>Markdown</source>
        <translation>Markdown</translation>
    </message>
    <message>
        <source>CSV for spreadsheets</source>
        <translation>CSV（用于电子表格）</translation>
    </message>
    <message>
        <source>JSON, to reopen or compare</source>
        <translation>JSON（可重新打开或比较）</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>纯文本</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>Open File</source>
        <translation>打开文件</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Projects and plugins</source>
        <translation>项目和插件</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>头文件</translation>
    </message>
    <message>
        <source>Blueprints</source>
        <translation>蓝图</translation>
    </message>
    <message>
        <source>Reports and scenes</source>
        <translation>报告和场景</translation>
    </message>
    <message>
        <source>Add Dump</source>
        <translation>添加转储</translation>
    </message>
    <message>
        <source>Choose the Engine&apos;s Folder</source>
        <translation>选择引擎文件夹</translation>
    </message>
    <message>
        <source>Compare with Saved Report</source>
        <translation>与已保存的报告比较</translation>
    </message>
    <message>
        <source>Propscope reports</source>
        <translation>Propscope 报告</translation>
    </message>
    <message>
        <source>Export Report</source>
        <translation>导出报告</translation>
    </message>
</context>
<context>
    <name>FixCard</name>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Copy as patch</source>
        <translation>拷贝为补丁</translation>
    </message>
</context>
<context>
    <name>Mark</name>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>partly</source>
        <translation>部分</translation>
    </message>
    <message>
        <source>caution</source>
        <translation>注意</translation>
    </message>
</context>
<context>
    <name>MatrixColumn</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>所有者</translation>
    </message>
    <message>
        <source>Bit %1 has no name in the stock engine.</source>
        <translation>第 %1 位在原版引擎中没有名称。</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认值</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>使用位置</translation>
    </message>
    <message>
        <source>The value that a new object of this type starts with</source>
        <translation>此类型的新对象的初始值</translation>
    </message>
    <message>
        <source>To whom or when it replicates, if not always to every client</source>
        <translation>若非始终发往所有客户端，则指明网络复制的对象或时机</translation>
    </message>
    <message>
        <source>The stored values, nodes, tracks, .ini lines and places in code that name it</source>
        <translation>提及它的存储值、节点、轨道、.ini 行和代码位置</translation>
    </message>
    <message>
        <source>subobject</source>
        <translation>子对象</translation>
    </message>
</context>
<context>
    <name>OutlineWriter</name>
    <message>
        <source>Components</source>
        <translation>组件</translation>
    </message>
    <message>
        <source>Widgets</source>
        <translation>控件</translation>
    </message>
    <message>
        <source>Timelines</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Event dispatchers</source>
        <translation>事件分发器</translation>
    </message>
    <message>
        <source>Members without UPROPERTY</source>
        <translation>无 UPROPERTY 的成员</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>Bound events</source>
        <translation>已绑定的事件</translation>
    </message>
</context>
<context>
    <name>PicturePainter</name>
    <message>
        <source>Target %1</source>
        <translation>目标 %1</translation>
    </message>
    <message>
        <source>World</source>
        <translation>世界</translation>
    </message>
    <message>
        <source>LiteralTransform (ignored)</source>
        <translation>LiteralTransform（已忽略）</translation>
    </message>
    <message>
        <source>Result: %1</source>
        <translation>结果：%1</translation>
    </message>
    <message>
        <source>Grid: %1 cm</source>
        <translation>网格：%1 cm</translation>
    </message>
</context>
<context>
    <name>ProblemsPanel</name>
    <message>
        <source>The project as a whole</source>
        <translation>整个项目</translation>
    </message>
    <message>
        <source>Found while reading the project</source>
        <translation>读取项目时发现</translation>
    </message>
</context>
<context>
    <name>Rows</name>
    <message>
        <source>Location</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
</context>
<context>
    <name>SubjectHeading</name>
    <message>
        <source>struct</source>
        <translation>结构体</translation>
    </message>
    <message>
        <source>interface</source>
        <translation>接口</translation>
    </message>
    <message>
        <source>enum</source>
        <translation>枚举</translation>
    </message>
    <message>
        <source>delegate</source>
        <translation>委托</translation>
    </message>
    <message>
        <source>multicast delegate</source>
        <translation>多播委托</translation>
    </message>
    <message>
        <source>Blueprint</source>
        <translation>蓝图</translation>
    </message>
    <message>
        <source>class</source>
        <translation>类</translation>
    </message>
    <message>
        <source>function</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>declared in</source>
        <translation>声明于</translation>
    </message>
    <message>
        <source>In Details: %1</source>
        <translation>细节面板中：%1</translation>
    </message>
    <message>
        <source>not a UPROPERTY</source>
        <translation>非 UPROPERTY</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认值</translation>
    </message>
</context>
<context>
    <name>WhyPanel</name>
    <message>
        <source>Nothing is selected</source>
        <translation>未选择任何内容</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Click a property to see whether Sequencer can animate it, where its value is kept or lost, and what to change.</source>
        <translation>点击属性，查看 Sequencer 能否为其制作动画、其值在何处保留或丢失，以及需要更改什么。</translation>
    </message>
    <message>
        <source>Mirrors in generated code</source>
        <translation>生成代码中的镜像</translation>
    </message>
</context>
<context>
    <name>ability-unused</name>
    <message>
        <source>SourceAbility is unused by the engine&apos;s resolver, whatever the type.</source>
        <translation>无论是哪种类型，引擎的解析逻辑都不使用 SourceAbility。</translation>
    </message>
</context>
<context>
    <name>accessible-root</name>
    <message>
        <source>%1 is noexport but always accessible, so the real type is used. Its members and base are still visited.</source>
        <translation>%1 是 noexport，但始终可访问，因此使用真实类型。其成员和基类仍会被遍历。</translation>
    </message>
</context>
<context>
    <name>active-override</name>
    <message>
        <source>%1 switches it off. Read whether that line always runs.</source>
        <translation>%1 会将其关闭。请查看该行是否总会执行。</translation>
    </message>
    <message>
        <source>An active override in %1 switches it on and off.</source>
        <translation>%1 中的激活覆盖（active override）控制其开关。</translation>
    </message>
    <message>
        <source>An active override in %1 sends it only while this holds: %2</source>
        <translation>%1 中的激活覆盖（active override）使其仅在以下条件成立时发送：%2</translation>
    </message>
</context>
<context>
    <name>actor-branch</name>
    <message>
        <source>LocationType is ActorTransform, so only SourceActor is read.</source>
        <translation>LocationType 为 ActorTransform，因此只读取 SourceActor。</translation>
    </message>
</context>
<context>
    <name>actor-in-defaults</name>
    <message>
        <source>Class Defaults cannot point to an actor in a level. Pick that on a placed instance.</source>
        <translation>类默认值不能指向关卡中的 Actor。请在已放置的实例上选择。</translation>
    </message>
</context>
<context>
    <name>actor-link</name>
    <message>
        <source>The world transform of SourceActor is returned.</source>
        <translation>返回 SourceActor 的世界变换。</translation>
    </message>
</context>
<context>
    <name>actor-owner</name>
    <message>
        <source>%1 is an actor, so its Blueprints allow dynamic binding.</source>
        <translation>%1 是 Actor，因此其蓝图允许动态绑定。</translation>
    </message>
</context>
<context>
    <name>actor-too</name>
    <message>
        <source>The actor that has the component must replicate too.</source>
        <translation>拥有该组件的 Actor 也必须启用网络复制。</translation>
    </message>
</context>
<context>
    <name>actual-component</name>
    <message>
        <source>The constructor creates it as %1, and the Components panel inspects that class.</source>
        <translation>构造函数将其创建为 %1，“组件”面板检视的是该类。</translation>
    </message>
</context>
<context>
    <name>add-config</name>
    <message>
        <source>Add Config to %1.</source>
        <translation>为 %1 添加 Config。</translation>
    </message>
</context>
<context>
    <name>added</name>
    <message>
        <source>%1 was added</source>
        <translation>新增了 %1</translation>
    </message>
</context>
<context>
    <name>ambiguous-subject</name>
    <message>
        <source>%1 types are named %2; this is the one in %3.</source>
        <translation>有 %1 个类型名为 %2；这是 %3 中的那个。</translation>
    </message>
</context>
<context>
    <name>ancestry-unknown</name>
    <message>
        <source>The ancestors of %1 are not known, so inherited properties may be missing.</source>
        <translation>%1 的祖先类未知，因此可能缺少继承的属性。</translation>
    </message>
</context>
<context>
    <name>anim-node-not-bindable</name>
    <message>
        <source>%1 is an anim node, which Sequencer never binds. No specifier changes that.</source>
        <translation>%1 是动画节点，Sequencer 从不绑定它。任何说明符都无法改变这一点。</translation>
    </message>
</context>
<context>
    <name>animatable</name>
    <message>
        <source>%1 is animatable</source>
        <translation>%1 可制作动画</translation>
    </message>
</context>
<context>
    <name>animatable-members</name>
    <message>
        <source>These members are animatable by themselves: %1.</source>
        <translation>以下成员可单独制作动画：%1。</translation>
    </message>
</context>
<context>
    <name>answer</name>
    <message>
        <source>Read from an .ini</source>
        <translation>从 .ini 读取</translation>
    </message>
    <message>
        <source>Not read from an .ini</source>
        <translation>不从 .ini 读取</translation>
    </message>
    <message>
        <source>Offers Blueprint events</source>
        <translation>提供蓝图事件</translation>
    </message>
    <message>
        <source>No Blueprint events</source>
        <translation>无蓝图事件</translation>
    </message>
    <message>
        <source>Editable when placed</source>
        <translation>放置后可编辑</translation>
    </message>
    <message>
        <source>Not editable when placed</source>
        <translation>放置后不可编辑</translation>
    </message>
    <message>
        <source>Editable in Class Defaults</source>
        <translation>可在类默认值中编辑</translation>
    </message>
    <message>
        <source>Not editable in Class Defaults</source>
        <translation>不可在类默认值中编辑</translation>
    </message>
    <message>
        <source>Graphs can read it</source>
        <translation>图表可读取</translation>
    </message>
    <message>
        <source>Graphs cannot read it</source>
        <translation>图表不可读取</translation>
    </message>
    <message>
        <source>Graphs can set it</source>
        <translation>图表可设置</translation>
    </message>
    <message>
        <source>Graphs cannot set it</source>
        <translation>图表不可设置</translation>
    </message>
    <message>
        <source>Reaches clients</source>
        <translation>会到达客户端</translation>
    </message>
    <message>
        <source>Does not reach clients</source>
        <translation>不会到达客户端</translation>
    </message>
    <message>
        <source>Animatable</source>
        <translation>可制作动画</translation>
    </message>
    <message>
        <source>Not animatable</source>
        <translation>不可制作动画</translation>
    </message>
    <message>
        <source>Saved with the level or asset</source>
        <translation>随关卡或资产保存</translation>
    </message>
    <message>
        <source>Not saved with the level or asset</source>
        <translation>不随关卡或资产保存</translation>
    </message>
    <message>
        <source>Reaches the packaged game</source>
        <translation>会进入打包后的游戏</translation>
    </message>
    <message>
        <source>Missing from the packaged game</source>
        <translation>不会进入打包后的游戏</translation>
    </message>
    <message>
        <source>Saved to a slot</source>
        <translation>保存到存档槽</translation>
    </message>
    <message>
        <source>Not saved to a slot</source>
        <translation>不保存到存档槽</translation>
    </message>
    <message>
        <source>In custom save games</source>
        <translation>写入自定义存档</translation>
    </message>
    <message>
        <source>Not in custom save games</source>
        <translation>不写入自定义存档</translation>
    </message>
    <message>
        <source>Kept in a duplicated asset</source>
        <translation>复制资产时保留</translation>
    </message>
    <message>
        <source>Reset in a duplicated asset</source>
        <translation>复制资产时重置</translation>
    </message>
    <message>
        <source>Kept in Play In Editor</source>
        <translation>在 PIE 中保留</translation>
    </message>
    <message>
        <source>Reset in Play In Editor</source>
        <translation>在 PIE 中重置</translation>
    </message>
    <message>
        <source>Kept in a duplicated actor</source>
        <translation>复制 Actor 时保留</translation>
    </message>
    <message>
        <source>Reset in a duplicated actor</source>
        <translation>复制 Actor 时重置</translation>
    </message>
    <message>
        <source>Exported to T3D</source>
        <translation>导出到 T3D</translation>
    </message>
    <message>
        <source>Not exported to T3D</source>
        <translation>不导出到 T3D</translation>
    </message>
    <message>
        <source>Restored by undo</source>
        <translation>撤销时恢复</translation>
    </message>
    <message>
        <source>Not restored by undo</source>
        <translation>撤销时不恢复</translation>
    </message>
    <message>
        <source>Saved in Class Defaults</source>
        <translation>保存在类默认值中</translation>
    </message>
    <message>
        <source>Not saved in Class Defaults</source>
        <translation>不保存在类默认值中</translation>
    </message>
    <message>
        <source>Copied when spawned</source>
        <translation>生成时拷贝</translation>
    </message>
    <message>
        <source>Not copied when spawned</source>
        <translation>生成时不拷贝</translation>
    </message>
    <message>
        <source>Kept when the actor is moved</source>
        <translation>移动 Actor 时保留</translation>
    </message>
    <message>
        <source>Reset when the actor is moved</source>
        <translation>移动 Actor 时重置</translation>
    </message>
    <message>
        <source>Kept when the Blueprint is compiled</source>
        <translation>编译蓝图时保留</translation>
    </message>
    <message>
        <source>Reset when the Blueprint is compiled</source>
        <translation>编译蓝图时重置</translation>
    </message>
</context>
<context>
    <name>array-as-a-whole</name>
    <message>
        <source>This version accepts the array as a whole under its element&apos;s type; whether that track is usable is not known. Try it in the editor.</source>
        <translation>此版本按元素类型接受整个数组；该轨道是否可用尚不清楚。请在编辑器中尝试。</translation>
    </message>
</context>
<context>
    <name>array-entered</name>
    <message>
        <source>Sequencer looks inside each existing element of %1; an empty array offers nothing.</source>
        <translation>Sequencer 会查看 %1 中每个现有元素的内部；空数组不提供任何内容。</translation>
    </message>
</context>
<context>
    <name>array-needs-interp</name>
    <message>
        <source>An array&apos;s elements are animatable only through Interp; a setter does not count.</source>
        <translation>数组元素只能通过 Interp 制作动画；setter 无效。</translation>
    </message>
</context>
<context>
    <name>array-setter-release-unknown</name>
    <message>
        <source>A setter counts for an array in UE 4.18 but not by 4.25; the release between is not known. Try it in the editor.</source>
        <translation>setter 在 UE 4.18 中对数组有效，到 4.25 已无效；具体在哪个版本改变尚不清楚。请在编辑器中尝试。</translation>
    </message>
</context>
<context>
    <name>asset-shows-defaults</name>
    <message>
        <source>A %1 is never placed in a level, and its own editor shows DefaultsOnly properties too.</source>
        <translation>%1 从不放置在关卡中，其专用编辑器也会显示 DefaultsOnly 属性。</translation>
    </message>
</context>
<context>
    <name>assignable</name>
    <message>
        <source>%1 is a BlueprintAssignable multicast delegate, so it gets a button.</source>
        <translation>%1 是 BlueprintAssignable 多播委托，因此有按钮。</translation>
    </message>
</context>
<context>
    <name>assumptions</name>
    <message>
        <source>Assumed: the engine&apos;s classes neither hide nor define a setter for it, and no custom track editor, accessor or permission list applies.</source>
        <translation>假定：引擎的类既未隐藏也未定义它的 setter，且没有适用的自定义轨道编辑器、访问器或权限列表。</translation>
    </message>
</context>
<context>
    <name>attribute-set</name>
    <message>
        <source>%1 is an attribute set, which the replicating ability system component that has it sends along.</source>
        <translation>%1 是属性集，由拥有它且启用网络复制的技能系统组件一并发送。</translation>
    </message>
</context>
<context>
    <name>audience</name>
    <message>
        <source>It goes to every client for which the actor is relevant.</source>
        <translation>它会发往与该 Actor 相关的所有客户端。</translation>
    </message>
    <message>
        <source>%1: it goes only to the client that owns the actor.</source>
        <translation>%1：仅发往拥有该 Actor 的客户端。</translation>
    </message>
    <message>
        <source>%1: it goes to every client but the one that owns the actor.</source>
        <translation>%1：发往除拥有该 Actor 的客户端以外的所有客户端。</translation>
    </message>
    <message>
        <source>%1: it is sent once, when the actor first reaches a client, and never again.</source>
        <translation>%1：仅在 Actor 首次到达客户端时发送一次，之后不再发送。</translation>
    </message>
    <message>
        <source>%1: every client gets the first value, and only the owner later ones.</source>
        <translation>%1：所有客户端都会收到初始值，后续值仅发往所有者。</translation>
    </message>
    <message>
        <source>%1: it goes only to clients that simulate the actor, not to the one that controls it.</source>
        <translation>%1：仅发往模拟该 Actor 的客户端，不发往控制它的客户端。</translation>
    </message>
    <message>
        <source>%1: it goes only to clients that simulate the actor, and not into replays.</source>
        <translation>%1：仅发往模拟该 Actor 的客户端，且不写入回放。</translation>
    </message>
    <message>
        <source>%1: it goes to clients that simulate the actor, and to all while it replicates physics.</source>
        <translation>%1：发往模拟该 Actor 的客户端；Actor 对物理进行网络复制时发往所有客户端。</translation>
    </message>
    <message>
        <source>%1: it goes to clients that simulate the actor, to all while it replicates physics, and not into replays.</source>
        <translation>%1：发往模拟该 Actor 的客户端；Actor 对物理进行网络复制时发往所有客户端；不写入回放。</translation>
    </message>
    <message>
        <source>%1: it goes only to the client that controls the actor.</source>
        <translation>%1：仅发往控制该 Actor 的客户端。</translation>
    </message>
    <message>
        <source>%1: it goes only into replays, and to no live client.</source>
        <translation>%1：仅写入回放，不发往任何在线客户端。</translation>
    </message>
    <message>
        <source>%1: it goes to the client that owns the actor, and into replays.</source>
        <translation>%1：发往拥有该 Actor 的客户端，并写入回放。</translation>
    </message>
    <message>
        <source>%1: it goes to every client, but not into replays.</source>
        <translation>%1：发往所有客户端，但不写入回放。</translation>
    </message>
    <message>
        <source>%1: it goes to every client unless code switches it off.</source>
        <translation>%1：发往所有客户端，除非代码将其关闭。</translation>
    </message>
    <message>
        <source>%1: code chooses who receives it.</source>
        <translation>%1：由代码决定接收方。</translation>
    </message>
</context>
<context>
    <name>auto-registered</name>
    <message>
        <source>%1 From UE 5.6 the engine then registers it by itself, and sends it to every client.</source>
        <translation>%1 从 UE 5.6 起，引擎会自动注册它，并将其发往所有客户端。</translation>
    </message>
</context>
<context>
    <name>auto-registration-off</name>
    <message>
        <source>Net.AutoRegisterReplicatedProperties is off, so the engine does not register it either.</source>
        <translation>Net.AutoRegisterReplicatedProperties 已关闭，因此引擎也不会注册它。</translation>
    </message>
</context>
<context>
    <name>b-prefix</name>
    <message>
        <source>For a bool, one leading b is dropped from the name, whatever follows it: %1 needs %2.</source>
        <translation>对于 bool，无论后面是什么，名称开头的一个 b 都会被去掉：%1 需要 %2。</translation>
    </message>
</context>
<context>
    <name>bad-engine-version</name>
    <message>
        <source>&quot;%1&quot; is no engine version. Give --engine-version as X.Y, from %2 to %3.</source>
        <translation>“%1”不是引擎版本。请以 X.Y 形式指定 --engine-version，范围为 %2 至 %3。</translation>
    </message>
</context>
<context>
    <name>bad-fix-number</name>
    <message>
        <source>--number needs a whole number from 1 up, not &quot;%1&quot;.</source>
        <translation>--number 需要正整数，而不是“%1”。</translation>
    </message>
</context>
<context>
    <name>bad-flag-number</name>
    <message>
        <source>%1 is not a 64-bit number in plain decimal or with 0x.</source>
        <translation>%1 不是纯十进制或以 0x 开头的 64 位数字。</translation>
    </message>
</context>
<context>
    <name>bad-format</name>
    <message>
        <source>%1 has no format &quot;%2&quot;. Its formats are %3.</source>
        <translation>%1 没有“%2”格式。可用格式为 %3。</translation>
    </message>
</context>
<context>
    <name>bad-jobs</name>
    <message>
        <source>--jobs needs a whole number from 1 up, not &quot;%1&quot;.</source>
        <translation>--jobs 需要正整数，而不是“%1”。</translation>
    </message>
</context>
<context>
    <name>bad-option</name>
    <message>
        <source>%1 See `propscope-cli %2 --help`.</source>
        <translation>%1 请参阅 `propscope-cli %2 --help`。</translation>
    </message>
</context>
<context>
    <name>baseline-applied</name>
    <message>
        <source>Accepted by the baseline: %1.</source>
        <translation>基线已接受：%1。</translation>
    </message>
</context>
<context>
    <name>baseline-kept</name>
    <message>
        <source>%1 The file was not replaced; delete it to start afresh.</source>
        <translation>%1 未替换该文件；如需重新开始，请将其删除。</translation>
    </message>
</context>
<context>
    <name>baseline-needs-file</name>
    <message>
        <source>Name the baseline with --baseline FILE.</source>
        <translation>请用 --baseline FILE 指定基线。</translation>
    </message>
</context>
<context>
    <name>baseline-stale</name>
    <message>
        <source>In the baseline but no longer found: %1. --update-baseline drops them.</source>
        <translation>在基线中但已不再出现：%1。--update-baseline 会移除它们。</translation>
    </message>
</context>
<context>
    <name>baseline-written</name>
    <message>
        <source>Findings accepted in %1: %2.</source>
        <translation>%1 中已接受的检查结果：%2。</translation>
    </message>
</context>
<context>
    <name>binary-deprecated</name>
    <message>
        <source>%1 is deprecated, and ShouldSerializeValue never writes that. An old asset&apos;s value still loads, until it is saved again.</source>
        <translation>%1 已废弃，ShouldSerializeValue 从不写入此类属性。旧资产中的值仍会加载，直到资产再次保存。</translation>
    </message>
</context>
<context>
    <name>binary-duplicate-transient</name>
    <message>
        <source>%1 is DuplicateTransient, and ShouldSerializeValue skips that in every duplication, PIE included.</source>
        <translation>%1 是 DuplicateTransient，ShouldSerializeValue 在所有复制中都会跳过它，包括 PIE。</translation>
    </message>
</context>
<context>
    <name>binary-editor-only</name>
    <message>
        <source>%1 is declared under WITH_EDITORONLY_DATA, and ShouldSerializeValue skips that when cooking.</source>
        <translation>%1 声明在 WITH_EDITORONLY_DATA 下，ShouldSerializeValue 在烘焙时会跳过它。</translation>
    </message>
</context>
<context>
    <name>binary-non-pie</name>
    <message>
        <source>%1 is NonPIEDuplicateTransient, and ShouldSerializeValue skips that in every duplication but PIE.</source>
        <translation>%1 是 NonPIEDuplicateTransient，ShouldSerializeValue 在 PIE 以外的所有复制中都会跳过它。</translation>
    </message>
</context>
<context>
    <name>binary-non-transactional</name>
    <message>
        <source>%1 is NonTransactional, and ShouldSerializeValue skips that in a transaction.</source>
        <translation>%1 是 NonTransactional，ShouldSerializeValue 在事务中会跳过它。</translation>
    </message>
</context>
<context>
    <name>binary-save-game</name>
    <message>
        <source>%1 lacks SaveGame, and ShouldSerializeValue skips that under ArIsSaveGame.</source>
        <translation>%1 没有 SaveGame，ShouldSerializeValue 在设置了 ArIsSaveGame 时会跳过它。</translation>
    </message>
</context>
<context>
    <name>binary-skip</name>
    <message>
        <source>%1 is SkipSerialization, and ShouldSerializeValue skips that in every binary archive.</source>
        <translation>%1 是 SkipSerialization，ShouldSerializeValue 在所有二进制归档中都会跳过它。</translation>
    </message>
</context>
<context>
    <name>binary-transient</name>
    <message>
        <source>%1 is Transient, and ShouldSerializeValue skips that in a persistent archive.</source>
        <translation>%1 是 Transient，ShouldSerializeValue 在持久归档中会跳过它。</translation>
    </message>
</context>
<context>
    <name>binding-allowed</name>
    <message>
        <source>The Blueprint&apos;s asset class, %1, allows dynamic binding.</source>
        <translation>该蓝图的资产类 %1 允许动态绑定。</translation>
    </message>
</context>
<context>
    <name>binding-refused</name>
    <message>
        <source>The Blueprint&apos;s asset class, %1, returns false from AllowsDynamicBinding.</source>
        <translation>该蓝图的资产类 %1 的 AllowsDynamicBinding 返回 false。</translation>
    </message>
</context>
<context>
    <name>binding-unreadable</name>
    <message>
        <source>What %1 answers to AllowsDynamicBinding could not be read. Read that function, or open the file that defines it.</source>
        <translation>无法读取 %1 的 AllowsDynamicBinding 返回值。请查看该函数，或打开定义它的文件。</translation>
    </message>
</context>
<context>
    <name>binds-actor</name>
    <message>
        <source>%1 is an actor, which a level sequence binds.</source>
        <translation>%1 是 Actor，可由关卡序列绑定。</translation>
    </message>
</context>
<context>
    <name>binds-anim-instance</name>
    <message>
        <source>%1 is an anim instance: in a level sequence, add it with + on the track of its skeletal mesh component.</source>
        <translation>%1 是动画实例：请在关卡序列中，用其骨骼网格体组件轨道上的 + 添加它。</translation>
    </message>
</context>
<context>
    <name>binds-component</name>
    <message>
        <source>%1 is a component: add it with + on its actor&apos;s track, then key it there.</source>
        <translation>%1 是组件：请用其 Actor 轨道上的 + 添加它，然后在那里设置关键帧。</translation>
    </message>
</context>
<context>
    <name>binds-widget</name>
    <message>
        <source>%1 is a widget or a slot: key it in the animations of the Widget Blueprint that holds it, not in a level sequence.</source>
        <translation>%1 是控件或插槽：请在包含它的控件蓝图的动画中设置关键帧，而不是在关卡序列中。</translation>
    </message>
</context>
<context>
    <name>blueprint-accessor</name>
    <message>
        <source>UnrealHeaderTool rejects %1 as the BlueprintGetter of %2. Make it UFUNCTION(BlueprintGetter), with no parameters, returning %3.</source>
        <translation>UnrealHeaderTool 不接受 %1 作为 %2 的 BlueprintGetter。请将其声明为 UFUNCTION(BlueprintGetter)，不带参数，返回 %3。</translation>
    </message>
    <message>
        <source>UnrealHeaderTool rejects %1 as the BlueprintSetter of %2. Make it UFUNCTION(BlueprintSetter), with one parameter of type %3, returning void.</source>
        <translation>UnrealHeaderTool 不接受 %1 作为 %2 的 BlueprintSetter。请将其声明为 UFUNCTION(BlueprintSetter)，带一个 %3 类型的参数，返回 void。</translation>
    </message>
    <message>
        <source>A missing or unfit BlueprintGetter or BlueprintSetter</source>
        <translation>BlueprintGetter 或 BlueprintSetter 缺失或不符合要求</translation>
    </message>
    <message>
        <source>The node calls %1.</source>
        <translation>该节点调用 %1。</translation>
    </message>
</context>
<context>
    <name>blueprint-function</name>
    <message>
        <source>A Blueprint function never passes through UnrealHeaderTool.</source>
        <translation>蓝图函数从不经过 UnrealHeaderTool。</translation>
    </message>
</context>
<context>
    <name>blueprint-never-bound</name>
    <message>
        <source>%1 lets Blueprints of %2 add events, but nothing calls BindDynamicDelegates, so they never fire. Call UBlueprintGeneratedClass::BindDynamicDelegates(GetClass(), this) once the variables are set.</source>
        <translation>%1 允许 %2 的蓝图添加事件，但没有代码调用 BindDynamicDelegates，因此事件永远不会触发。请在设置变量后调用 UBlueprintGeneratedClass::BindDynamicDelegates(GetClass(), this)。</translation>
    </message>
    <message>
        <source>A custom Blueprint type that nobody binds</source>
        <translation>从未被绑定的自定义蓝图类型</translation>
    </message>
</context>
<context>
    <name>blueprint-protected</name>
    <message>
        <source>Only the menus of derived Blueprints offer the node, since %1 is BlueprintProtected.</source>
        <translation>%1 是 BlueprintProtected，因此只有派生蓝图的菜单提供该节点。</translation>
    </message>
</context>
<context>
    <name>blueprint-read-only</name>
    <message>
        <source>%1 has a BlueprintGetter alone, which makes it read-only.</source>
        <translation>%1 只有 BlueprintGetter，因此是只读的。</translation>
    </message>
    <message>
        <source>%1 is Blueprint Read Only.</source>
        <translation>%1 已勾选“蓝图只读”。</translation>
    </message>
</context>
<context>
    <name>blueprint-setter-ignored</name>
    <message>
        <source>Sequencer does not consult BlueprintSetter, so %1 is not called.</source>
        <translation>Sequencer 不考虑 BlueprintSetter，因此不会调用 %1。</translation>
    </message>
</context>
<context>
    <name>blueprint-setter-name</name>
    <message>
        <source>BlueprintSetter is not consulted: %1 would count only if it were named %2.</source>
        <translation>BlueprintSetter 不在考虑之列：%1 只有命名为 %2 才有效。</translation>
    </message>
</context>
<context>
    <name>blueprint-unsupported-type</name>
    <message>
        <source>%1 is a static array and visible to Blueprints, which UnrealHeaderTool rejects. Use a TArray, or hide it from Blueprints.</source>
        <translation>%1 是静态数组且对蓝图可见，UnrealHeaderTool 会报错。请改用 TArray，或对蓝图隐藏它。</translation>
    </message>
    <message>
        <source>%1 is visible to Blueprints, which have no %2, so UnrealHeaderTool rejects it. Use uint8, int32 or int64, or hide it from Blueprints.</source>
        <translation>%1 对蓝图可见，但蓝图没有 %2，因此 UnrealHeaderTool 会报错。请改用 uint8、int32 或 int64，或对蓝图隐藏它。</translation>
    </message>
    <message>
        <source>%1 is visible to Blueprints but %2 is not, so UnrealHeaderTool rejects it. Declare %2 with USTRUCT(BlueprintType).</source>
        <translation>%1 对蓝图可见，但 %2 不可见，因此 UnrealHeaderTool 会报错。请用 USTRUCT(BlueprintType) 声明 %2。</translation>
    </message>
    <message>
        <source>%1 is visible to Blueprints, but the engine&apos;s %2 is no BlueprintType (going by UE %3), so UnrealHeaderTool rejects it. Hide it from Blueprints; it can still be edited.</source>
        <translation>%1 对蓝图可见，但引擎的 %2 不是 BlueprintType（以 UE %3 为准），因此 UnrealHeaderTool 会报错。请对蓝图隐藏它；它仍可编辑。</translation>
    </message>
    <message>
        <source>%1 is visible to Blueprints, which have no double in UE 4, so UnrealHeaderTool rejects it. Use float, or hide it from Blueprints.</source>
        <translation>%1 对蓝图可见，而 UE 4 的蓝图没有 double，因此 UnrealHeaderTool 会报错。请改用 float，或对蓝图隐藏它。</translation>
    </message>
    <message>
        <source>A Blueprint-visible property or function with a type that Blueprints lack</source>
        <translation>蓝图可见的属性或函数使用了蓝图不支持的类型</translation>
    </message>
</context>
<context>
    <name>blueprint-visible</name>
    <message>
        <source>%1 is visible to graphs.</source>
        <translation>%1 对图表可见。</translation>
    </message>
</context>
<context>
    <name>blueprint-writable</name>
    <message>
        <source>%1 is visible to graphs, and not read-only.</source>
        <translation>%1 对图表可见，且不是只读的。</translation>
    </message>
</context>
<context>
    <name>bone-link</name>
    <message>
        <source>The pose of the bone %1, in component space, is applied to the component.</source>
        <translation>将骨骼 %1 在组件空间中的姿势应用到组件上。</translation>
    </message>
</context>
<context>
    <name>bound</name>
    <message>
        <source>Bound in the Blueprint</source>
        <translation>已在蓝图中绑定</translation>
    </message>
</context>
<context>
    <name>bound-event</name>
    <message>
        <source>%1 handles %2 of %3.</source>
        <translation>%1 处理 %3 的 %2。</translation>
    </message>
</context>
<context>
    <name>bound-event-gone</name>
    <message>
        <source>%1 handles %2 of %3, but has no such variable, so the event silently never fires. Delete the event node, or add it again from the right variable.</source>
        <translation>%1 处理 %3 的 %2，但它没有该变量，因此事件永远不会触发，也没有提示。请删除该事件节点，或从正确的变量重新添加。</translation>
    </message>
    <message>
        <source>%1 handles %2 of %3, but %4 has no such delegate, so the event silently never fires. Delete the event node, or restore the delegate.</source>
        <translation>%1 处理 %3 的 %2，但 %4 没有该委托，因此事件永远不会触发，也没有提示。请删除该事件节点，或恢复该委托。</translation>
    </message>
    <message>
        <source>A bound event whose variable or delegate is gone</source>
        <translation>已绑定事件的变量或委托已不存在</translation>
    </message>
</context>
<context>
    <name>bound-here</name>
    <message>
        <source>It is bound here.</source>
        <translation>在此处绑定。</translation>
    </message>
</context>
<context>
    <name>broken-link</name>
    <message>
        <source>%1 is a symbolic link that leads nowhere or in a loop.</source>
        <translation>%1 是目标不存在或形成循环的符号链接。</translation>
    </message>
    <message>
        <source>This symbolic link leads nowhere or in a loop.</source>
        <translation>此符号链接的目标不存在或形成循环。</translation>
    </message>
</context>
<context>
    <name>cache-limits</name>
    <message>
        <source>Nothing is put back that the construction script changed, nor into a component that an Add Component node made or that has Editable When Inherited off.</source>
        <translation>构造脚本更改过的值不会恢复；由“添加组件”节点创建或关闭了“继承时可编辑”的组件也不会恢复任何值。</translation>
    </message>
</context>
<context>
    <name>cached</name>
    <message>
        <source>%1 is shown in Details and is not Transient, so its value is put back.</source>
        <translation>%1 显示在细节面板中且不是 Transient，因此其值会恢复。</translation>
    </message>
</context>
<context>
    <name>calls-native-setter</name>
    <message>
        <source>Playback calls the native Setter, %1, instead of writing the value, so that method must store it.</source>
        <translation>播放时会调用原生 Setter %1 而不是直接写入值，因此该方法必须存储这个值。</translation>
    </message>
</context>
<context>
    <name>calls-setter</name>
    <message>
        <source>Playback calls %1::%2 instead of writing the value, so that function must store it.</source>
        <translation>播放时会调用 %1::%2 而不是直接写入值，因此该函数必须存储这个值。</translation>
    </message>
</context>
<context>
    <name>cannot-be-exposed</name>
    <message>
        <source>UnrealHeaderTool would reject %1 as a Blueprint property. Give graphs a UFUNCTION that converts the value.</source>
        <translation>UnrealHeaderTool 不会接受 %1 作为蓝图属性。请为图表提供一个转换该值的 UFUNCTION。</translation>
    </message>
</context>
<context>
    <name>carrier-replicates</name>
    <message>
        <source>%1 replicates: %3 is ticked in %2.</source>
        <translation>%1 会进行网络复制：%2 中已勾选 %3。</translation>
    </message>
    <message>
        <source>%1 replicates, as every %2 does unless it is told otherwise.</source>
        <translation>%1 会进行网络复制，除非另有设置，所有 %2 都是如此。</translation>
    </message>
    <message>
        <source>%1 replicates: the code of %2 turns that on.</source>
        <translation>%1 会进行网络复制：%2 的代码将其开启。</translation>
    </message>
</context>
<context>
    <name>carrier-stays</name>
    <message>
        <source>%1 does not replicate: %3 is unticked in %2. Tick it there.</source>
        <translation>%1 不进行网络复制：%2 中未勾选 %3。请在那里勾选。</translation>
    </message>
    <message>
        <source>%1 does not replicate: the code of %2 turns that off.</source>
        <translation>%1 不进行网络复制：%2 的代码将其关闭。</translation>
    </message>
    <message>
        <source>%1 does not replicate. Tick %2 in its Class Defaults, unless a graph calls Set Replicates.</source>
        <translation>%1 不进行网络复制。除非有图表调用 Set Replicates，否则请在其类默认值中勾选 %2。</translation>
    </message>
</context>
<context>
    <name>carrier-unknown</name>
    <message>
        <source>Whether %1 replicates depends on a value that %2 computes. Read that line.</source>
        <translation>%1 是否进行网络复制取决于 %2 计算出的值。请查看该行。</translation>
    </message>
    <message>
        <source>The Class Defaults of %2 were not read, so it is not known whether %1 replicates. Open its asset.</source>
        <translation>未读取 %2 的类默认值，因此无法确定 %1 是否进行网络复制。请打开其资产。</translation>
    </message>
    <message>
        <source>The constructor of %2 was not read, so it is not known whether %1 replicates. Look at %3 in the editor.</source>
        <translation>未读取 %2 的构造函数，因此无法确定 %1 是否进行网络复制。请在编辑器中查看 %3。</translation>
    </message>
    <message>
        <source>No constructor makes %1 replicate, so it does only where a Blueprint ticks %3 or other code turns it on.</source>
        <translation>没有构造函数为 %1 开启网络复制，因此只有蓝图勾选了 %3 或其他代码将其开启时才会进行网络复制。</translation>
    </message>
</context>
<context>
    <name>category-hidden</name>
    <message>
        <source>%1 is in the category %2, and %3 lists %4 in HideCategories.</source>
        <translation>%1 属于类别 %2，而 %3 在 HideCategories 中列出了 %4。</translation>
    </message>
</context>
<context>
    <name>category-unknown</name>
    <message>
        <source>%1 hides categories, such as %2, and the built-in engine facts do not give that of %3. Set an installed engine&apos;s folder.</source>
        <translation>%1 隐藏了 %2 等类别，而内置引擎数据未提供 %3 的类别。请设置已安装引擎的文件夹。</translation>
    </message>
</context>
<context>
    <name>cause-access</name>
    <message>
        <source>it is now %1</source>
        <translation>现在为 %1</translation>
    </message>
</context>
<context>
    <name>cause-added</name>
    <message>
        <source>%1 was added</source>
        <translation>新增了 %1</translation>
    </message>
</context>
<context>
    <name>cause-deprecated</name>
    <message>
        <source>%1 was deprecated</source>
        <translation>%1 已被废弃</translation>
    </message>
</context>
<context>
    <name>cause-flag-cleared</name>
    <message>
        <source>the flag %1 is no longer set</source>
        <translation>不再设置标志 %1</translation>
    </message>
</context>
<context>
    <name>cause-flag-set</name>
    <message>
        <source>the flag %1 is now set</source>
        <translation>现已设置标志 %1</translation>
    </message>
</context>
<context>
    <name>cause-hidden</name>
    <message>
        <source>HideFunctions of %2 now hides %1</source>
        <translation>%2 的 HideFunctions 现在隐藏了 %1</translation>
    </message>
</context>
<context>
    <name>cause-parameters</name>
    <message>
        <source>the parameters of %1 changed</source>
        <translation>%1 的参数已更改</translation>
    </message>
</context>
<context>
    <name>cause-parent</name>
    <message>
        <source>the parent of %1 is now %2</source>
        <translation>%1 的父类现在是 %2</translation>
    </message>
</context>
<context>
    <name>cause-reflected</name>
    <message>
        <source>%1 is now a UFUNCTION</source>
        <translation>%1 现在是 UFUNCTION</translation>
    </message>
</context>
<context>
    <name>cause-removed</name>
    <message>
        <source>%1 was removed</source>
        <translation>移除了 %1</translation>
    </message>
</context>
<context>
    <name>cause-ticked</name>
    <message>
        <source>%1 was ticked</source>
        <translation>勾选了 %1</translation>
    </message>
</context>
<context>
    <name>cause-type</name>
    <message>
        <source>the type of %1 changed from %2 to %3</source>
        <translation>%1 的类型从 %2 改为 %3</translation>
    </message>
</context>
<context>
    <name>cause-undeprecated</name>
    <message>
        <source>%1 is no longer deprecated</source>
        <translation>%1 已取消废弃</translation>
    </message>
</context>
<context>
    <name>cause-unhidden</name>
    <message>
        <source>HideFunctions no longer hides %1</source>
        <translation>HideFunctions 不再隐藏 %1</translation>
    </message>
</context>
<context>
    <name>cause-unreflected</name>
    <message>
        <source>%1 is no longer a UFUNCTION</source>
        <translation>%1 不再是 UFUNCTION</translation>
    </message>
</context>
<context>
    <name>cause-unticked</name>
    <message>
        <source>%1 was unticked</source>
        <translation>取消勾选了 %1</translation>
    </message>
</context>
<context>
    <name>cause-version</name>
    <message>
        <source>the engine version changed from %1 to %2</source>
        <translation>引擎版本从 %1 改为 %2</translation>
    </message>
</context>
<context>
    <name>change-count</name>
    <message>
        <source>1 change in behaviour.</source>
        <translation>1 处行为变化。</translation>
    </message>
    <message>
        <source>%1 changes in behaviour.</source>
        <translation>%1 处行为变化。</translation>
    </message>
</context>
<context>
    <name>change-group</name>
    <message>
        <source>Lost</source>
        <translation>失去</translation>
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
        <source>Gained</source>
        <translation>获得</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>新增</translation>
    </message>
</context>
<context>
    <name>changed-places</name>
    <message>
        <source>Shows in %1 and %2 more</source>
        <translation>出现在 %1 及另外 %2 处</translation>
    </message>
    <message>
        <source>Shows in %1</source>
        <translation>出现在 %1</translation>
    </message>
</context>
<context>
    <name>changed-questions</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>channel</name>
    <message>
        <source>The first link that passes becomes the track, so %1 is a channel of the track of %2.</source>
        <translation>路径中第一个符合条件的环节会成为轨道，因此 %1 是 %2 轨道的一个通道。</translation>
    </message>
</context>
<context>
    <name>check-needs-path</name>
    <message>
        <source>check needs a PATH, or --list.</source>
        <translation>check 需要 PATH 或 --list。</translation>
    </message>
</context>
<context>
    <name>check-totals</name>
    <message>
        <source>Errors: %1. Warnings: %2. Notes: %3.</source>
        <translation>错误：%1。警告：%2。提示：%3。</translation>
    </message>
</context>
<context>
    <name>class-only-flag</name>
    <message>
        <source>UnrealHeaderTool rejects %1 on a struct member such as %2, so this does not build. Move it to the class&apos;s property.</source>
        <translation>UnrealHeaderTool 不允许在 %2 这样的结构体成员上使用 %1，因此无法编译。请将其移到类的属性上。</translation>
    </message>
</context>
<context>
    <name>clone-or-share</name>
    <message>
        <source>The object is cloned if its Outer chain leads to what is being duplicated, as an instanced subobject&apos;s normally does. Any other object is shared, whatever the specifiers say.</source>
        <translation>如果对象的 Outer 链通向被复制的对象（实例化子对象通常如此），它就会被克隆。其他对象一律共享，与说明符无关。</translation>
    </message>
    <message>
        <source>The object is cloned if its Outer chain leads to what is being duplicated. Any other object, such as an asset, is shared.</source>
        <translation>如果对象的 Outer 链通向被复制的对象，它就会被克隆。其他对象（如资产）一律共享。</translation>
    </message>
    <message>
        <source>The reference is instanced: the new object gets a fresh copy if the target lies inside the template, and shares it otherwise.</source>
        <translation>该引用是实例化引用：如果目标位于模板内部，新对象会得到一份新副本，否则共享该目标。</translation>
    </message>
    <message>
        <source>The reference is not instanced, so the new object shares the template&apos;s target.</source>
        <translation>该引用不是实例化引用，因此新对象与模板共享目标。</translation>
    </message>
    <message>
        <source>An inner object is written out and made anew. With ExportObject, the body of an outside object is written too; what pasting makes of that is not known.</source>
        <translation>内部对象会被写出并重新创建。带 ExportObject 时，外部对象的内容也会被写出；粘贴时如何处理尚不清楚。</translation>
    </message>
    <message>
        <source>An inner object is written out and made anew. Any other is written as a path, and shared.</source>
        <translation>内部对象会被写出并重新创建。其他对象以路径形式写出并共享。</translation>
    </message>
</context>
<context>
    <name>column-set</name>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Survival</source>
        <translation>值保留</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>编辑器</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>标志</translation>
    </message>
</context>
<context>
    <name>component-in-defaults</name>
    <message>
        <source>%1 points to a component, which Class Defaults leaves to the Components panel.</source>
        <translation>%1 指向组件，类默认值会将其交由“组件”面板处理。</translation>
    </message>
</context>
<context>
    <name>component-link</name>
    <message>
        <source>The component&apos;s relative transform is applied to its owner&apos;s.</source>
        <translation>将组件的相对变换应用到其所有者的变换上。</translation>
    </message>
</context>
<context>
    <name>component-members</name>
    <message>
        <source>%1 has %2 animatable properties, such as %3.</source>
        <translation>%1 有 %2 个可制作动画的属性，例如 %3。</translation>
    </message>
</context>
<context>
    <name>component-not-shown</name>
    <message>
        <source>A C++ component can be edited only if its owner shows it, and %1 has no Edit or Visible specifier.</source>
        <translation>C++ 组件只有在其所有者显示它时才可编辑，而 %1 没有 Edit 或 Visible 说明符。</translation>
    </message>
</context>
<context>
    <name>component-pointer</name>
    <message>
        <source>%1 only points to a component, which is animated on a track of its own.</source>
        <translation>%1 只是指向组件，组件在自己的轨道上制作动画。</translation>
    </message>
</context>
<context>
    <name>component-route</name>
    <message>
        <source>Add the widget&apos;s own track: in the widget&apos;s animation choose + Track, pick %1, and key its properties there. A key on the pointer would only replace the pointer.</source>
        <translation>添加控件自己的轨道：在控件动画中点击“+ 轨道”，选择 %1，然后在那里为其属性设置关键帧。指针上的关键帧只会替换指针。</translation>
    </message>
    <message>
        <source>Add the component&apos;s track: choose + on the actor&apos;s track, pick %1 under Components, and key its properties there. A key on the pointer would only replace the pointer.</source>
        <translation>添加组件的轨道：点击 Actor 轨道上的 +，在“组件”下选择 %1，然后在那里为其属性设置关键帧。指针上的关键帧只会替换指针。</translation>
    </message>
</context>
<context>
    <name>condition</name>
    <message>
        <source>Condition</source>
        <translation>条件</translation>
    </message>
</context>
<context>
    <name>condition-never</name>
    <message>
        <source>%1 has the condition COND_Never.</source>
        <translation>%1 的条件为 COND_Never。</translation>
    </message>
</context>
<context>
    <name>config-blueprint-no-name</name>
    <message>
        <source>No known ancestor of %1 names a config file. The tooltip of Config Variable in the editor says which file it takes.</source>
        <translation>%1 的已知祖先类均未指定配置文件。编辑器中“配置变量”的提示文本会说明它使用哪个文件。</translation>
    </message>
</context>
<context>
    <name>config-deprecated</name>
    <message>
        <source>%1 is deprecated, so it is loaded but never saved.</source>
        <translation>%1 已废弃，因此会加载但从不保存。</translation>
    </message>
</context>
<context>
    <name>config-in-struct</name>
    <message>
        <source>%1 belongs to a struct, where Config does nothing. A struct is loaded as one value, if the class&apos;s property has Config.</source>
        <translation>%1 属于结构体，Config 在其中不起作用。如果类的属性带有 Config，结构体会作为一个整体值加载。</translation>
    </message>
</context>
<context>
    <name>config-loaded</name>
    <message>
        <source>%1 is loaded from an .ini file</source>
        <translation>%1 从 .ini 文件加载</translation>
    </message>
</context>
<context>
    <name>config-marked</name>
    <message>
        <source>%1 has GlobalConfig, so all subclasses share one value.</source>
        <translation>%1 带有 GlobalConfig，因此所有子类共用一个值。</translation>
    </message>
    <message>
        <source>%1 has Config.</source>
        <translation>%1 带有 Config。</translation>
    </message>
</context>
<context>
    <name>config-name</name>
    <message>
        <source>%1 has Config=%2, so it reads the files of that name.</source>
        <translation>%1 带有 Config=%2，因此读取该名称的文件。</translation>
    </message>
    <message>
        <source>%1 inherits Config=%2 from %3, so it reads the files of that name.</source>
        <translation>%1 从 %3 继承了 Config=%2，因此读取该名称的文件。</translation>
    </message>
</context>
<context>
    <name>config-name-dropped</name>
    <message>
        <source>%1 has no Config member, so it does not pass Config=%2 on to %3, and the build fails.</source>
        <translation>%1 没有 Config 成员，因此不会将 Config=%2 传给 %3，构建会失败。</translation>
    </message>
</context>
<context>
    <name>config-name-not-given</name>
    <message>
        <source>The source of %1 does not say which file it reads.</source>
        <translation>%1 的来源未说明它读取哪个文件。</translation>
    </message>
</context>
<context>
    <name>config-no-name</name>
    <message>
        <source>Neither %1 nor an ancestor names a config file, so the build fails. UCLASS(Config=Game) names DefaultGame.ini.</source>
        <translation>%1 及其祖先类均未指定配置文件，因此构建会失败。UCLASS(Config=Game) 指定的是 DefaultGame.ini。</translation>
    </message>
</context>
<context>
    <name>config-not-editable</name>
    <message>
        <source>%1 has to be edited by hand: add &quot;%2&quot;: &quot;off&quot; to its severities.</source>
        <translation>需要手动编辑 %1：在其 severities 中添加 &quot;%2&quot;: &quot;off&quot;。</translation>
    </message>
</context>
<context>
    <name>config-not-loaded</name>
    <message>
        <source>%2 sets %1, but %1 has no Config, so that value is never loaded. Add Config, or delete the line.</source>
        <translation>%2 设置了 %1，但 %1 没有 Config，因此该值永远不会加载。请添加 Config，或删除该行。</translation>
    </message>
    <message>
        <source>%2 sets %1, but %1 is no UPROPERTY(Config), so that value is loaded only if code reads it.</source>
        <translation>%2 设置了 %1，但 %1 不是 UPROPERTY(Config)，因此只有代码主动读取时才会加载该值。</translation>
    </message>
    <message>
        <source>An .ini key for a member without Config</source>
        <translation>.ini 键对应的成员没有 Config</translation>
    </message>
    <message>
        <source>%1 is not loaded from an .ini file</source>
        <translation>%1 不从 .ini 文件加载</translation>
    </message>
</context>
<context>
    <name>config-not-reflected</name>
    <message>
        <source>%1 is no UPROPERTY, so no .ini file can set it.</source>
        <translation>%1 不是 UPROPERTY，因此任何 .ini 文件都无法设置它。</translation>
    </message>
</context>
<context>
    <name>config-object</name>
    <message>
        <source>%1 has Config, which UnrealHeaderTool rejects on an object pointer. Use TSoftObjectPtr&lt;%2&gt;.</source>
        <translation>%1 带有 Config，而 UnrealHeaderTool 不允许将其用于对象指针。请改用 TSoftObjectPtr&lt;%2&gt;。</translation>
    </message>
    <message>
        <source>Config on an object pointer</source>
        <translation>对象指针上使用了 Config</translation>
    </message>
</context>
<context>
    <name>config-old-report</name>
    <message>
        <source>This report was saved without the .ini files, and does not say whether code picks the section. Open the project, or save the report again.</source>
        <translation>此报告保存时未包含 .ini 文件，也未说明是否由代码选择分段。请打开项目，或重新保存报告。</translation>
    </message>
</context>
<context>
    <name>config-outer-unmarked</name>
    <message>
        <source>%1 has no Config. It is loaded as one value or not at all, whatever its members have.</source>
        <translation>%1 没有 Config。无论其成员带有什么，它要么作为整体加载，要么完全不加载。</translation>
    </message>
</context>
<context>
    <name>config-pointer</name>
    <message>
        <source>%1 refers to an object, which cannot be a Config Variable. Make it a Soft Object Reference.</source>
        <translation>%1 引用对象，不能作为配置变量。请改为软对象引用。</translation>
    </message>
    <message>
        <source>%1 is an object pointer, on which Config fails the build. Make it a TSoftObjectPtr&lt;%2&gt;.</source>
        <translation>%1 是对象指针，对其使用 Config 会导致构建失败。请改为 TSoftObjectPtr&lt;%2&gt;。</translation>
    </message>
</context>
<context>
    <name>config-precedence</name>
    <message>
        <source>No filter tests Config. Whether the .ini file or the asset wins is not known.</source>
        <translation>没有过滤器检查 Config。.ini 文件与资产哪个优先尚不清楚。</translation>
    </message>
</context>
<context>
    <name>config-same-as-parent</name>
    <message>
        <source>A value that equals the parent&apos;s default is left out.</source>
        <translation>与父类默认值相同的值会被略过。</translation>
    </message>
</context>
<context>
    <name>config-saved-on-request</name>
    <message>
        <source>Nothing else saves it, unless code calls SaveConfig() or TryUpdateDefaultConfigFile(), which writes %1.</source>
        <translation>除此之外不会保存它，除非代码调用 SaveConfig() 或 TryUpdateDefaultConfigFile()（后者写入 %1）。</translation>
    </message>
</context>
<context>
    <name>config-section-in-code</name>
    <message>
        <source>%1::%2 picks the section in code. Read it to see which lines count.</source>
        <translation>%1::%2 在代码中选择分段。请查看它以确定哪些行生效。</translation>
    </message>
</context>
<context>
    <name>config-unmarked</name>
    <message>
        <source>%1 is not a Config Variable.</source>
        <translation>%1 不是配置变量。</translation>
    </message>
    <message>
        <source>%1 has neither Config nor GlobalConfig.</source>
        <translation>%1 既没有 Config 也没有 GlobalConfig。</translation>
    </message>
</context>
<context>
    <name>config-without-file</name>
    <message>
        <source>%1 has Config, but neither %2 nor an ancestor names a config file, so UnrealHeaderTool rejects it. Add one, as in UCLASS(Config=Game).</source>
        <translation>%1 带有 Config，但 %2 及其祖先类都未指定配置文件，因此 UnrealHeaderTool 会报错。请指定一个，例如 UCLASS(Config=Game)。</translation>
    </message>
    <message>
        <source>A Config property in a class that names no config file</source>
        <translation>Config 属性所在的类未指定配置文件</translation>
    </message>
</context>
<context>
    <name>config-wrong-place</name>
    <message>
        <source>No class reads [%1]. The section of %2 is [%3].</source>
        <translation>没有类读取 [%1]。%2 的分段是 [%3]。</translation>
    </message>
    <message>
        <source>The engine loads no file of this name from a plugin, so %1 reads this section only if code loads it. Copy it to the project&apos;s %3.</source>
        <translation>引擎不会从插件加载此名称的文件，因此只有代码加载它时 %1 才会读取此分段。请将其拷贝到项目的 %3。</translation>
    </message>
    <message>
        <source>%1 has Config=%2, so it never reads its section from this file. Move the section to %3.</source>
        <translation>%1 带有 Config=%2，因此从不从此文件读取其分段。请将该分段移到 %3。</translation>
    </message>
    <message>
        <source>An .ini section that its class does not read</source>
        <translation>所属类不会读取的 .ini 分段</translation>
    </message>
</context>
<context>
    <name>conflicting-specifiers</name>
    <message>
        <source>%1 has both %2 and %3, which UnrealHeaderTool rejects. Keep one of them.</source>
        <translation>%1 同时带有 %2 和 %3，UnrealHeaderTool 会报错。请只保留一个。</translation>
    </message>
    <message>
        <source>Specifiers that exclude each other</source>
        <translation>互斥的说明符</translation>
    </message>
</context>
<context>
    <name>const-property</name>
    <message>
        <source>%1 is const, which UnrealHeaderTool rejects. Remove const; VisibleAnywhere and BlueprintReadOnly keep others from changing it.</source>
        <translation>%1 是 const，UnrealHeaderTool 会报错。请移除 const；用 VisibleAnywhere 和 BlueprintReadOnly 即可防止他人修改。</translation>
    </message>
    <message>
        <source>A const property</source>
        <translation>const 属性</translation>
    </message>
</context>
<context>
    <name>construction-reset</name>
    <message>
        <source>Graphs can set %1 and placed instances do not show it, so construction resets it to the class default.</source>
        <translation>图表可以设置 %1，且已放置的实例不显示它，因此构造时会将其重置为类默认值。</translation>
    </message>
</context>
<context>
    <name>copied</name>
    <message>
        <source>%1 is copied to the new object. Transient and DuplicateTransient play no part in that.</source>
        <translation>%1 会拷贝到新对象。Transient 和 DuplicateTransient 对此不起作用。</translation>
    </message>
</context>
<context>
    <name>copied-whole</name>
    <message>
        <source>A struct is copied whole, so the flags of %1 play no part.</source>
        <translation>结构体会被整体拷贝，因此 %1 的标志不起作用。</translation>
    </message>
</context>
<context>
    <name>core-only-specifier</name>
    <message>
        <source>UnrealHeaderTool rejects %1 outside the engine&apos;s NoExportTypes.h. Remove it from %2.</source>
        <translation>UnrealHeaderTool 不允许在引擎的 NoExportTypes.h 之外使用 %1。请从 %2 中移除。</translation>
    </message>
    <message>
        <source>A struct specifier reserved for the engine</source>
        <translation>引擎专用的结构体说明符</translation>
    </message>
    <message>
        <source>UnrealHeaderTool rejects %1 outside NoExportTypes.h. Remove it from %2.</source>
        <translation>UnrealHeaderTool 不允许在 NoExportTypes.h 之外使用 %1。请从 %2 中移除。</translation>
    </message>
</context>
<context>
    <name>custom-serializer</name>
    <message>
        <source>Decided by custom code: %1 has %2, which can bypass its members&apos; flags. Read that function.</source>
        <translation>由自定义代码决定：%1 有 %2，可能绕过其成员的标志。请查看该函数。</translation>
    </message>
</context>
<context>
    <name>custom-tracks</name>
    <message>
        <source>No specifier can change that. Use a type with a track, such as float, int32, bool, FString, FVector or FLinearColor, or register a track editor in a plugin.</source>
        <translation>任何说明符都无法改变这一点。请使用有轨道的类型，如 float、int32、bool、FString、FVector 或 FLinearColor，或在插件中注册轨道编辑器。</translation>
    </message>
</context>
<context>
    <name>customBlueprint</name>
    <message>
        <source>The three parts for a non-actor class</source>
        <translation>非 Actor 类所需的三个部分</translation>
    </message>
</context>
<context>
    <name>damaged-report</name>
    <message>
        <source>The report is damaged: %1</source>
        <translation>报告已损坏：%1</translation>
    </message>
</context>
<context>
    <name>dead-literal</name>
    <message>
        <source>Points at %1: editing LiteralTransform does nothing</source>
        <translation>指向 %1：修改 LiteralTransform 没有效果</translation>
    </message>
</context>
<context>
    <name>dead-literal-transform</name>
    <message>
        <source>%1 comes from %2, whose location type ignores LiteralTransform, so this write does nothing. Also set %1.LocationType to EGameplayAbilityTargetingLocationType::LiteralTransform.</source>
        <translation>%1 来自 %2，其位置类型会忽略 LiteralTransform，因此这次写入没有效果。请同时将 %1.LocationType 设为 EGameplayAbilityTargetingLocationType::LiteralTransform。</translation>
    </message>
    <message>
        <source>A LiteralTransform that is never read</source>
        <translation>从未被读取的 LiteralTransform</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 sets %2 on a targeting location whose LocationType is %3, which never reads it.</source>
        <translation>%1 在 LocationType 为 %3 的目标位置上设置了 %2，但该类型从不读取它。</translation>
    </message>
</context>
<context>
    <name>dead-track</name>
    <message>
        <source>%1 keys %2 on %3 to no effect: %4.</source>
        <translation>%1 为 %3 上的 %2 设置的关键帧无效：%4。</translation>
    </message>
    <message>
        <source>A track whose widget or property is gone</source>
        <translation>控件或属性已不存在的轨道</translation>
    </message>
</context>
<context>
    <name>declared-default</name>
    <message>
        <source>The declared default is %1.</source>
        <translation>声明的默认值为 %1。</translation>
    </message>
</context>
<context>
    <name>declared-here</name>
    <message>
        <source>%1 is declared here.</source>
        <translation>%1 在此处声明。</translation>
    </message>
</context>
<context>
    <name>default-value</name>
    <message>
        <source>Default: %1, %2</source>
        <translation>默认值：%1，%2</translation>
    </message>
</context>
<context>
    <name>defaults-only</name>
    <message>
        <source>A setter would not be enough: %1 is not Instance Editable.</source>
        <translation>仅有 setter 还不够：%1 未勾选“可编辑实例”。</translation>
    </message>
    <message>
        <source>A setter would not be enough: %1 is shown on defaults only, not on instances.</source>
        <translation>仅有 setter 还不够：%1 只在默认值中显示，不在实例上显示。</translation>
    </message>
</context>
<context>
    <name>delegate-nodes</name>
    <message>
        <source>%1 is a multicast delegate, which gets Bind and Call nodes, not Get and Set.</source>
        <translation>%1 是多播委托，它有绑定和调用节点，而没有 Get 和 Set 节点。</translation>
    </message>
</context>
<context>
    <name>delegate-specifier</name>
    <message>
        <source>UnrealHeaderTool allows %1 only on a dynamic multicast delegate, and %2 is of type %3. Remove it, or declare the type with DECLARE_DYNAMIC_MULTICAST_DELEGATE.</source>
        <translation>UnrealHeaderTool 只允许在动态多播委托上使用 %1，而 %2 的类型是 %3。请将其移除，或用 DECLARE_DYNAMIC_MULTICAST_DELEGATE 声明该类型。</translation>
    </message>
    <message>
        <source>A delegate specifier on something else</source>
        <translation>委托说明符用在了其他类型上</translation>
    </message>
</context>
<context>
    <name>deprecated</name>
    <message>
        <source>%1 is deprecated, which drops it and everything under it from the + Track menu.</source>
        <translation>%1 已废弃，因此它及其下的所有内容都不会出现在“+ 轨道”菜单中。</translation>
    </message>
</context>
<context>
    <name>deprecated-exposed</name>
    <message>
        <source>%1 is deprecated and never saved, yet exposed, and UnrealHeaderTool warns of that. Remove its edit and Blueprint specifiers, or give it Blueprint accessors.</source>
        <translation>%1 已废弃且从不保存，却仍被公开，UnrealHeaderTool 会发出警告。请移除其编辑和蓝图说明符，或为其提供蓝图访问器。</translation>
    </message>
    <message>
        <source>A deprecated property that is still exposed</source>
        <translation>已废弃却仍被公开的属性</translation>
    </message>
</context>
<context>
    <name>deprecated-later</name>
    <message>
        <source>%1 is deprecated in UE %2, whose facts are built in. That proves nothing for %3: look in the + Track menu.</source>
        <translation>内置数据来自 UE %2，%1 在该版本中已废弃。这不能说明 %3 的情况：请查看“+ 轨道”菜单。</translation>
    </message>
</context>
<context>
    <name>deprecated-metadata</name>
    <message>
        <source>%1 has the metadata DeprecatedProperty, which beats Interp.</source>
        <translation>%1 带有元数据 DeprecatedProperty，其优先级高于 Interp。</translation>
    </message>
</context>
<context>
    <name>deprecated-misuse</name>
    <message>
        <source>UnrealHeaderTool allows _DEPRECATED only at the end of a name. Rename %1.</source>
        <translation>UnrealHeaderTool 只允许 _DEPRECATED 出现在名称末尾。请重命名 %1。</translation>
    </message>
    <message>
        <source>%1 refers to the deprecated class %2, which UnrealHeaderTool rejects. Rename it to %1_DEPRECATED, or change its type.</source>
        <translation>%1 引用了已废弃的类 %2，UnrealHeaderTool 会报错。请将其重命名为 %1_DEPRECATED，或更改其类型。</translation>
    </message>
    <message>
        <source>A misplaced _DEPRECATED, or a use of a deprecated class</source>
        <translation>_DEPRECATED 位置不当，或使用了已废弃的类</translation>
    </message>
</context>
<context>
    <name>deprecated-node</name>
    <message>
        <source>%1 is deprecated, so the node compiles with a warning.</source>
        <translation>%1 已废弃，因此该节点编译时会有警告。</translation>
    </message>
</context>
<context>
    <name>derived-struct</name>
    <message>
        <source>%1 derives from %2, but a track needs the exact struct. Declare it as %2.</source>
        <translation>%1 派生自 %2，但轨道要求结构体类型完全一致。请将其声明为 %2。</translation>
    </message>
    <message>
        <source>%1 derives from %2. After UE 5.6 it is not known whether that is enough for a track; declaring it as %2 settles it.</source>
        <translation>%1 派生自 %2。在 UE 5.6 之后，这是否足以获得轨道尚不清楚；声明为 %2 即可确保有轨道。</translation>
    </message>
</context>
<context>
    <name>designer-delegate</name>
    <message>
        <source>%1 gets a button in the Designer, where BlueprintAssignable or BlueprintCallable is enough.</source>
        <translation>%1 在设计器中有按钮，那里只需 BlueprintAssignable 或 BlueprintCallable 之一。</translation>
    </message>
</context>
<context>
    <name>designer-widget</name>
    <message>
        <source>%1 is a widget of the Designer, and can be selected there.</source>
        <translation>%1 是设计器中的控件，可在设计器中选中。</translation>
    </message>
</context>
<context>
    <name>details-assumptions</name>
    <message>
        <source>Assumed: no detail customisation or CanEditChange override applies.</source>
        <translation>假定：没有适用的细节面板自定义或 CanEditChange 重写。</translation>
    </message>
</context>
<context>
    <name>diff-not-for-git</name>
    <message>
        <source>Git cannot patch %1, which is UTF-16 or UTF-32. Use --write.</source>
        <translation>%1 是 UTF-16 或 UTF-32 文件，Git 无法为其应用补丁。请使用 --write。</translation>
    </message>
</context>
<context>
    <name>direct-write</name>
    <message>
        <source>Playback writes the value directly, so nothing is refreshed: %1 calls %2, and playback does not. A function %3 has to store the value and do that.</source>
        <translation>播放时直接写入值，因此不会刷新任何内容：%1 会调用 %2，而播放不会。需要由函数 %3 存储该值并执行此调用。</translation>
    </message>
    <message>
        <source>Playback writes the value directly and tells nobody: no PostEditChangeProperty, RepNotify or render update. Unless the value is read on every frame, a function %1 has to store it and then apply it.</source>
        <translation>播放时直接写入值，不发出任何通知：没有 PostEditChangeProperty、RepNotify 或渲染更新。除非每帧都读取该值，否则需要由函数 %1 存储并应用它。</translation>
    </message>
    <message>
        <source>Playback writes the value directly, as the engine intends for this property.</source>
        <translation>播放时直接写入值，这正是引擎对此属性的设计。</translation>
    </message>
</context>
<context>
    <name>does-not-replicate</name>
    <message>
        <source>%1 does not reach clients</source>
        <translation>%1 不会到达客户端</translation>
    </message>
</context>
<context>
    <name>duplicate-property</name>
    <message>
        <source>%1 already has a property named %2, whatever the case of its letters, so UnrealHeaderTool rejects this one. Rename it.</source>
        <translation>%1 已有名为 %2 的属性（不区分大小写），因此 UnrealHeaderTool 不接受此属性。请重命名。</translation>
    </message>
    <message>
        <source>%1 shadows %2::%3, which UnrealHeaderTool rejects. Rename it, or use the inherited property.</source>
        <translation>%1 遮蔽了 %2::%3，UnrealHeaderTool 会报错。请重命名，或使用继承的属性。</translation>
    </message>
    <message>
        <source>A property name that is already taken</source>
        <translation>属性名已被占用</translation>
    </message>
</context>
<context>
    <name>duplicate-transient-object</name>
    <message>
        <source>A reference to an object flagged RF_DuplicateTransient becomes null.</source>
        <translation>指向带 RF_DuplicateTransient 标志的对象的引用会变为空。</translation>
    </message>
</context>
<context>
    <name>duplicate-type</name>
    <message>
        <source>%1 is declared %2 times, first in %3. Each use takes the nearest declaration.</source>
        <translation>%1 被声明了 %2 次，首次在 %3 中。每处使用均采用最近的声明。</translation>
    </message>
</context>
<context>
    <name>dynamic-condition</name>
    <message>
        <source>%1 sets its condition to %2.</source>
        <translation>%1 将其条件设为 %2。</translation>
    </message>
</context>
<context>
    <name>edit-condition</name>
    <message>
        <source>%1 Did you mean %2?</source>
        <translation>%1 是否指 %2？</translation>
    </message>
    <message>
        <source>The EditCondition of %1 names %2, which is no UPROPERTY, so the editor ignores the condition. Add UPROPERTY() to %2.</source>
        <translation>%1 的 EditCondition 引用的 %2 不是 UPROPERTY，因此编辑器会忽略该条件。请为 %2 添加 UPROPERTY()。</translation>
    </message>
    <message>
        <source>The EditCondition of %1 names %2, which is no property of %3 or its parents, so the editor ignores the condition.</source>
        <translation>%1 的 EditCondition 引用的 %2 不是 %3 或其父类的属性，因此编辑器会忽略该条件。</translation>
    </message>
    <message>
        <source>The EditCondition of %1 names the function %2, and UE %3 takes only properties there, so it ignores the condition.</source>
        <translation>%1 的 EditCondition 引用了函数 %2，而 UE %3 在此只接受属性，因此会忽略该条件。</translation>
    </message>
    <message>
        <source>An EditCondition that names no property</source>
        <translation>EditCondition 引用的不是属性</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>greyed out</source>
        <translation>灰显</translation>
    </message>
    <message>
        <source>The EditCondition of %1 is always false, so its row is %2.</source>
        <translation>%1 的 EditCondition 始终为 false，因此该行会%2。</translation>
    </message>
    <message>
        <source>The object&apos;s values decide: %1 can be edited while %2 holds, and is %3 otherwise.</source>
        <translation>取决于对象的值：%2 成立时 %1 可编辑，否则会%3。</translation>
    </message>
    <message>
        <source>The EditCondition of %1 names %2, which is no value of %3, so the editor ignores the condition.</source>
        <translation>%1 的 EditCondition 引用的 %2 不是 %3 的值，因此编辑器会忽略该条件。</translation>
    </message>
</context>
<context>
    <name>edit-condition-broken</name>
    <message>
        <source>The EditCondition names %1, which is no property of %2. A broken condition leaves the row editable.</source>
        <translation>EditCondition 引用的 %1 不是 %2 的属性。条件无效时，该行仍可编辑。</translation>
    </message>
</context>
<context>
    <name>edit-const</name>
    <message>
        <source>%1 has a Visible specifier, so its row is read-only.</source>
        <translation>%1 带有 Visible 说明符，因此该行是只读的。</translation>
    </message>
    <message>
        <source>%1 has a Visible specifier, which makes all inside it read-only.</source>
        <translation>%1 带有 Visible 说明符，因此其中所有内容都是只读的。</translation>
    </message>
</context>
<context>
    <name>edit-flag</name>
    <message>
        <source>%1 is marked editable on instances.</source>
        <translation>%1 被标记为可在实例上编辑。</translation>
    </message>
    <message>
        <source>%1 is marked editable in Class Defaults.</source>
        <translation>%1 被标记为可在类默认值中编辑。</translation>
    </message>
</context>
<context>
    <name>edit-the-component</name>
    <message>
        <source>A component&apos;s pointer should not be editable. To edit the component itself, select it in the Components panel; VisibleAnywhere on the pointer is enough for that.</source>
        <translation>组件指针不应可编辑。要编辑组件本身，请在“组件”面板中选择它；为此，指针带有 VisibleAnywhere 即可。</translation>
    </message>
</context>
<context>
    <name>editable</name>
    <message>
        <source>%1 is editable or visible on instances, so a setter would do instead of Interp.</source>
        <translation>%1 在实例上可编辑或可见，因此可用 setter 代替 Interp。</translation>
    </message>
</context>
<context>
    <name>editable-in-defaults</name>
    <message>
        <source>%1 can be edited in Class Defaults</source>
        <translation>%1 可在类默认值中编辑</translation>
    </message>
</context>
<context>
    <name>editable-on-instance</name>
    <message>
        <source>%1 can be edited on a placed instance</source>
        <translation>%1 可在已放置的实例上编辑</translation>
    </message>
</context>
<context>
    <name>editor-only-blueprint-member</name>
    <message>
        <source>%1 is an editor-only struct member with %2, which UnrealHeaderTool rejects. Remove %2, or move it out of WITH_EDITORONLY_DATA.</source>
        <translation>%1 是带有 %2 的仅编辑器结构体成员，UnrealHeaderTool 会报错。请移除 %2，或将该成员移出 WITH_EDITORONLY_DATA。</translation>
    </message>
    <message>
        <source>An editor-only struct member exposed to Blueprints</source>
        <translation>仅编辑器的结构体成员被公开给蓝图</translation>
    </message>
</context>
<context>
    <name>editor-only-track</name>
    <message>
        <source>%1 exists only in the editor, so its track does nothing in a packaged game.</source>
        <translation>%1 仅存在于编辑器中，因此其轨道在打包后的游戏中不起作用。</translation>
    </message>
</context>
<context>
    <name>empty-engine-dir</name>
    <message>
        <source>--engine-dir needs a folder.</source>
        <translation>--engine-dir 需要文件夹。</translation>
    </message>
</context>
<context>
    <name>empty-output</name>
    <message>
        <source>--output needs a file name.</source>
        <translation>--output 需要文件名。</translation>
    </message>
</context>
<context>
    <name>empty-scene</name>
    <message>
        <source>The scene is empty.</source>
        <translation>场景为空。</translation>
    </message>
</context>
<context>
    <name>empty-search-term</name>
    <message>
        <source>%1: needs a value directly after the colon.</source>
        <translation>%1: 的冒号后必须紧跟一个值。</translation>
    </message>
</context>
<context>
    <name>engine-binds-actor</name>
    <message>
        <source>The engine binds an actor&apos;s events after its Construction Script, unless a Blueprint in its ancestry has compile errors.</source>
        <translation>引擎会在 Actor 的构造脚本之后绑定其事件，除非其继承链中有蓝图存在编译错误。</translation>
    </message>
</context>
<context>
    <name>engine-binds-widget</name>
    <message>
        <source>The engine binds a widget&apos;s events in Initialize.</source>
        <translation>引擎在 Initialize 中绑定控件的事件。</translation>
    </message>
</context>
<context>
    <name>engine-line</name>
    <message>
        <source>UE %1</source>
        <translation>UE %1</translation>
    </message>
</context>
<context>
    <name>engine-line-with-source</name>
    <message>
        <source>UE %1 (%2)</source>
        <translation>UE %1（%2）</translation>
    </message>
</context>
<context>
    <name>engine-version-assumed</name>
    <message>
        <source>%1 names no engine version (EngineAssociation is empty) and no engine lies above it, so UE %3 is assumed: %4. Choose another if that is wrong.</source>
        <translation>%1 未指定引擎版本（EngineAssociation 为空），其上级目录中也没有引擎，因此假定为 UE %3：%4。如有误，请选择其他版本。</translation>
    </message>
    <message>
        <source>%1 names the folder %2, which holds no engine here, so UE %3 is assumed: %4. Choose another version if that is wrong.</source>
        <translation>%1 指定了文件夹 %2，但本机该处没有引擎，因此假定为 UE %3：%4。如有误，请选择其他版本。</translation>
    </message>
    <message>
        <source>%1 names a source build, %2, that is not registered here, so UE %3 is assumed: %4. Choose another version if that is wrong.</source>
        <translation>%1 指定了未在本机注册的源码构建 %2，因此假定为 UE %3：%4。如有误，请选择其他版本。</translation>
    </message>
    <message>
        <source>%1 names the unknown engine version &quot;%2&quot;, so UE %3 is assumed: %4. Choose another if that is wrong.</source>
        <translation>%1 指定了未知的引擎版本“%2”，因此假定为 UE %3：%4。如有误，请选择其他版本。</translation>
    </message>
</context>
<context>
    <name>engine-version-unknown</name>
    <message>
        <source>UE %1 lies outside the known versions, %2 to %3. The nearest known rules are used, marked as inferred.</source>
        <translation>UE %1 不在已知版本范围（%2 至 %3）内。将使用最接近的已知规则，并标记为推断。</translation>
    </message>
</context>
<context>
    <name>enum-needs-byte</name>
    <message>
        <source>%1 is no enum class, so UnrealHeaderTool rejects it as the type of %2. Use TEnumAsByte&lt;%1&gt;, or make it an enum class.</source>
        <translation>%1 不是 enum class，因此 UnrealHeaderTool 不接受它作为 %2 的类型。请使用 TEnumAsByte&lt;%1&gt;，或将其改为 enum class。</translation>
    </message>
    <message>
        <source>An old-style enum without TEnumAsByte</source>
        <translation>未使用 TEnumAsByte 的旧式枚举</translation>
    </message>
</context>
<context>
    <name>event-function</name>
    <message>
        <source>%1 is an event or an RPC. Its parameter struct is declared outside the generated block, with no mirrors.</source>
        <translation>%1 是事件或 RPC。其参数结构体声明在生成的代码块之外，没有镜像。</translation>
    </message>
</context>
<context>
    <name>event-not-offered</name>
    <message>
        <source>%1 is not offered as an event</source>
        <translation>%1 不作为事件提供</translation>
    </message>
</context>
<context>
    <name>event-offered</name>
    <message>
        <source>%1 is offered as an event</source>
        <translation>%1 作为事件提供</translation>
    </message>
</context>
<context>
    <name>evidence</name>
    <message>
        <source>read in engine source</source>
        <translation>见于引擎源码</translation>
    </message>
    <message>
        <source>documented</source>
        <translation>见于文档</translation>
    </message>
    <message>
        <source>inferred</source>
        <translation>推断</translation>
    </message>
    <message>
        <source>not established</source>
        <translation>未证实</translation>
    </message>
</context>
<context>
    <name>expected-list</name>
    <message>
        <source>%1: expected a list of at most %2 locations.</source>
        <translation>%1：应为最多含 %2 个位置的列表。</translation>
    </message>
</context>
<context>
    <name>expected-number</name>
    <message>
        <source>%1: expected a number.</source>
        <translation>%1：应为数字。</translation>
    </message>
</context>
<context>
    <name>expected-numbers</name>
    <message>
        <source>%1: expected a list of %2 numbers.</source>
        <translation>%1：应为含 %2 个数字的列表。</translation>
    </message>
</context>
<context>
    <name>expected-object</name>
    <message>
        <source>%1: expected an object in braces.</source>
        <translation>%1：应为用花括号括起的对象。</translation>
    </message>
</context>
<context>
    <name>expected-text</name>
    <message>
        <source>%1: expected text in quotes.</source>
        <translation>%1：应为带引号的文本。</translation>
    </message>
</context>
<context>
    <name>expected-transform</name>
    <message>
        <source>%1: expected an object with location, rotation and scale, or a transform&apos;s text.</source>
        <translation>%1：应为含 location、rotation 和 scale 的对象，或变换的文本形式。</translation>
    </message>
</context>
<context>
    <name>export-damaged</name>
    <message>
        <source>The function %1 cannot be read, so this Blueprint&apos;s functions count as incomplete. Compile and save it again in the editor.</source>
        <translation>无法读取函数 %1，因此此蓝图的函数视为不完整。请在编辑器中重新编译并保存。</translation>
    </message>
    <message>
        <source>Objects in this package that cannot be read: %1, the first being %2. Their values and nodes are missing from the uses; the rest of the package was read.</source>
        <translation>此包中有 %1 个对象无法读取，第一个是 %2。使用位置中缺少它们的值和节点；包的其余部分已读取。</translation>
    </message>
</context>
<context>
    <name>export-too-deep</name>
    <message>
        <source>Objects are nested more than %1 deep, so the rest was not read.</source>
        <translation>对象嵌套超过 %1 层，其余部分未读取。</translation>
    </message>
</context>
<context>
    <name>export-unterminated</name>
    <message>
        <source>The export ends inside &apos;%1&apos;, which has no End line. The file was cut short; export the asset again.</source>
        <translation>导出内容在“%1”内部结束，缺少 End 行。文件已被截断；请重新导出该资产。</translation>
    </message>
</context>
<context>
    <name>export-variable-damaged</name>
    <message>
        <source>A variable of %1 was left out: its line is incomplete, or lacks a valid name, type or flags. Export the asset again.</source>
        <translation>已略过 %1 的一个变量：该行不完整，或缺少有效的名称、类型或标志。请重新导出该资产。</translation>
    </message>
</context>
<context>
    <name>export-without-blueprint</name>
    <message>
        <source>This text export holds no Blueprint; a level&apos;s actors and copied nodes declare no variables. Use Asset Actions &gt; Export on the Blueprint, or open its .uasset file.</source>
        <translation>此文本导出不含蓝图；关卡中的 Actor 和拷贝的节点不声明变量。请对蓝图使用“资产操作 &gt; 导出”，或打开其 .uasset 文件。</translation>
    </message>
</context>
<context>
    <name>expose-on-spawn</name>
    <message>
        <source>%1 has ExposeOnSpawn but is not visible to Blueprints, so it gets no pin and UnrealHeaderTool warns. Add BlueprintReadOnly or BlueprintReadWrite.</source>
        <translation>%1 带有 ExposeOnSpawn，但对蓝图不可见，因此没有引脚，UnrealHeaderTool 也会警告。请添加 BlueprintReadOnly 或 BlueprintReadWrite。</translation>
    </message>
    <message>
        <source>%1 has ExposeOnSpawn but is shown on defaults only, so it gets no pin and UnrealHeaderTool warns. Use EditAnywhere, or remove ExposeOnSpawn.</source>
        <translation>%1 带有 ExposeOnSpawn，但只在默认值中显示，因此没有引脚，UnrealHeaderTool 也会警告。请使用 EditAnywhere，或移除 ExposeOnSpawn。</translation>
    </message>
    <message>
        <source>ExposeOnSpawn that cannot work</source>
        <translation>无法生效的 ExposeOnSpawn</translation>
    </message>
</context>
<context>
    <name>expose-on-spawn-kept</name>
    <message>
        <source>With ExposeOnSpawn it is not reset during Play In Editor.</source>
        <translation>带有 ExposeOnSpawn 时，它在 PIE 期间不会重置。</translation>
    </message>
</context>
<context>
    <name>fallback</name>
    <message>
        <source>%1 keeps whatever the receiving object already holds.</source>
        <translation>%1 保持接收对象中已有的值。</translation>
    </message>
    <message>
        <source>%1 does not appear in the file.</source>
        <translation>%1 不会出现在文件中。</translation>
    </message>
    <message>
        <source>%1 gets the value that the constructor gives it.</source>
        <translation>%1 取构造函数赋予的值。</translation>
    </message>
    <message>
        <source>%1 gets the class default object&apos;s value, even where the archetype&apos;s differs.</source>
        <translation>%1 取类默认对象的值，即使原型的值与之不同。</translation>
    </message>
    <message>
        <source>%1 gets its archetype&apos;s value, which is usually the class default.</source>
        <translation>%1 取其原型的值，通常就是类默认值。</translation>
    </message>
    <message>
        <source>After loading, %1 has the object&apos;s starting value: the constructor&apos;s, then the archetype&apos;s.</source>
        <translation>加载后，%1 为对象的初始值：先取构造函数的值，再取原型的值。</translation>
    </message>
</context>
<context>
    <name>fallback-label</name>
    <message>
        <source>left as it was</source>
        <translation>保持原样</translation>
    </message>
    <message>
        <source>absent from the text</source>
        <translation>不在文本中</translation>
    </message>
    <message>
        <source>constructor&apos;s value</source>
        <translation>构造函数的值</translation>
    </message>
    <message>
        <source>class default</source>
        <translation>类默认值</translation>
    </message>
    <message>
        <source>archetype&apos;s value</source>
        <translation>原型的值</translation>
    </message>
    <message>
        <source>starting value</source>
        <translation>初始值</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>template&apos;s value</source>
        <translation>模板的值</translation>
    </message>
    <message>
        <source>initial seed</source>
        <translation>初始种子</translation>
    </message>
</context>
<context>
    <name>fate</name>
    <message>
        <source>Lost</source>
        <translation>丢失</translation>
    </message>
    <message>
        <source>Breaks</source>
        <translation>失效</translation>
    </message>
    <message>
        <source>Edit by hand</source>
        <translation>需手动修改</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>保留</translation>
    </message>
</context>
<context>
    <name>fate-binding</name>
    <message>
        <source>It holds the name as text, and is not known to follow redirects. Pick the member again there.</source>
        <translation>它以文本形式保存名称，尚不清楚是否遵循重定向。请在那里重新选择该成员。</translation>
    </message>
</context>
<context>
    <name>fate-code</name>
    <message>
        <source>C++ has to be changed with it.</source>
        <translation>C++ 必须随之修改。</translation>
    </message>
</context>
<context>
    <name>fate-config</name>
    <message>
        <source>Redirects do not apply to .ini keys. Change the key.</source>
        <translation>重定向不适用于 .ini 键。请修改该键。</translation>
    </message>
</context>
<context>
    <name>fate-guid</name>
    <message>
        <source>The editor finds a Blueprint&apos;s member by its GUID.</source>
        <translation>编辑器通过 GUID 查找蓝图的成员。</translation>
    </message>
</context>
<context>
    <name>fate-heading</name>
    <message>
        <source>Redirects do not apply to .ini headings. Change the heading.</source>
        <translation>重定向不适用于 .ini 分段标题。请修改该标题。</translation>
    </message>
</context>
<context>
    <name>fate-member-stays</name>
    <message>
        <source>The member keeps its name.</source>
        <translation>该成员的名称不变。</translation>
    </message>
</context>
<context>
    <name>fate-node</name>
    <message>
        <source>A node or pin for a missing member keeps its Blueprint from compiling.</source>
        <translation>指向缺失成员的节点或引脚会使其蓝图无法编译。</translation>
    </message>
</context>
<context>
    <name>fate-older-node</name>
    <message>
        <source>It uses an older name, and redirects do not chain. Change the older redirect too.</source>
        <translation>它使用的是更早的名称，而重定向不会链式生效。请同时修改更早的重定向。</translation>
    </message>
</context>
<context>
    <name>fate-older-owner</name>
    <message>
        <source>It needs a property redirect that names the type by its present name. Change that redirect too.</source>
        <translation>它需要一条以当前名称指定该类型的属性重定向。请同时修改该重定向。</translation>
    </message>
</context>
<context>
    <name>fate-older-value</name>
    <message>
        <source>It is stored under an older name, and redirects do not chain. Change the older redirect too.</source>
        <translation>它以更早的名称存储，而重定向不会链式生效。请同时修改更早的重定向。</translation>
    </message>
</context>
<context>
    <name>fate-same-name</name>
    <message>
        <source>To the engine this is the same name.</source>
        <translation>对引擎而言，这是同一个名称。</translation>
    </message>
</context>
<context>
    <name>fate-track</name>
    <message>
        <source>A track looks its property up by name, without redirects. Key the new property and copy the keys over.</source>
        <translation>轨道按名称查找属性，不使用重定向。请为新属性添加轨道，并将关键帧拷贝过去。</translation>
    </message>
</context>
<context>
    <name>fate-type</name>
    <message>
        <source>What an asset holds of a missing type cannot be loaded.</source>
        <translation>资产中属于缺失类型的内容无法加载。</translation>
    </message>
</context>
<context>
    <name>fate-type-named</name>
    <message>
        <source>It names a type that is missing.</source>
        <translation>它引用了缺失的类型。</translation>
    </message>
</context>
<context>
    <name>fate-value</name>
    <message>
        <source>A value under an unknown name is skipped silently, and dropped at the next save.</source>
        <translation>名称未知的值会被静默跳过，并在下次保存时丢弃。</translation>
    </message>
</context>
<context>
    <name>field-ignored</name>
    <message>
        <source>%1 is set, but with %2 it is unused by the engine&apos;s resolver and is not sent.</source>
        <translation>%1 已设置，但在 %2 下，引擎的解析逻辑不使用它，也不会发送它。</translation>
    </message>
</context>
<context>
    <name>file</name>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
</context>
<context>
    <name>file-changed</name>
    <message>
        <source>%1 has changed since it was read.</source>
        <translation>%1 在读取后已被更改。</translation>
    </message>
</context>
<context>
    <name>file-gone</name>
    <message>
        <source>The file could not be opened again to look for uses in it.</source>
        <translation>无法再次打开该文件以查找其中的使用位置。</translation>
    </message>
</context>
<context>
    <name>file-read-only</name>
    <message>
        <source>%1 is read-only. Check it out of source control, or make it writable.</source>
        <translation>%1 是只读的。请从版本控制中检出，或将其设为可写。</translation>
    </message>
</context>
<context>
    <name>file-too-large</name>
    <message>
        <source>The file has %1 MB. Text files over %2 MB are not read.</source>
        <translation>文件大小为 %1 MB。不读取超过 %2 MB 的文本文件。</translation>
    </message>
    <message>
        <source>Saved reports over 1 GB are not read.</source>
        <translation>不读取超过 1 GB 的已保存报告。</translation>
    </message>
</context>
<context>
    <name>fires</name>
    <message>
        <source>Will it fire?</source>
        <translation>会触发吗？</translation>
    </message>
</context>
<context>
    <name>fix</name>
    <message>
        <source>To animate it, %1.</source>
        <translation>要为其制作动画，请%1。</translation>
    </message>
    <message>
        <source>To get the Events buttons, %1.</source>
        <translation>要获得事件按钮，请%1。</translation>
    </message>
    <message>
        <source>To keep the value, %1.</source>
        <translation>要保留该值，请%1。</translation>
    </message>
    <message>
        <source>To drop the value, %1.</source>
        <translation>要丢弃该值，请%1。</translation>
    </message>
    <message>
        <source>untick %1 on %2</source>
        <translation>取消勾选 %2 的 %1</translation>
    </message>
    <message>
        <source>tick %1 on %2</source>
        <translation>勾选 %2 的 %1</translation>
    </message>
    <message>
        <source>add a setter to %1: a function %2 with one input of type %3</source>
        <translation>为 %1 添加 setter：函数 %2，带一个 %3 类型的输入</translation>
    </message>
    <message>
        <source>make the setter %1::%2 a UFUNCTION; it has to take one %3</source>
        <translation>将 setter %1::%2 改为 UFUNCTION（须接受一个 %3 参数）</translation>
    </message>
    <message>
        <source>add a setter, UFUNCTION %1, to %2</source>
        <translation>为 %2 添加 setter：UFUNCTION %1</translation>
    </message>
    <message>
        <source>add %1 to %2</source>
        <translation>为 %2 添加 %1</translation>
    </message>
    <message>
        <source>declare %2 with UPROPERTY(%1)</source>
        <translation>用 UPROPERTY(%1) 声明 %2</translation>
    </message>
    <message>
        <source>remove %1 from %2</source>
        <translation>从 %2 中移除 %1</translation>
    </message>
    <message>
        <source>make %1 a UPROPERTY</source>
        <translation>将 %1 声明为 UPROPERTY</translation>
    </message>
    <message>
        <source>remove %1 from the HideFunctions of %2</source>
        <translation>从 %2 的 HideFunctions 中移除 %1</translation>
    </message>
    <message>
        <source>untick Deprecated on %2::%1</source>
        <translation>取消勾选 %2::%1 的“已废弃”</translation>
    </message>
    <message>
        <source>remove DeprecatedFunction from %2::%1</source>
        <translation>从 %2::%1 中移除 DeprecatedFunction</translation>
    </message>
    <message>
        <source>replace %1 with %2 on %3</source>
        <translation>将 %3 的 %1 替换为 %2</translation>
    </message>
    <message>
        <source>%1, and %2</source>
        <translation>%1，并%2</translation>
    </message>
    <message>
        <source>To keep it in PIE but not on duplicate, %1.</source>
        <translation>要在 PIE 中保留、复制时不保留，请%1。</translation>
    </message>
    <message>
        <source>Make %1 a UPROPERTY.</source>
        <translation>将 %1 声明为 UPROPERTY。</translation>
    </message>
    <message>
        <source>Make %1 a UFUNCTION.</source>
        <translation>将 %1 声明为 UFUNCTION。</translation>
    </message>
    <message>
        <source>Exempt %1 from the engine&apos;s test.</source>
        <translation>让引擎的测试跳过 %1。</translation>
    </message>
    <message>
        <source>Set %1 to &quot;%2&quot;.</source>
        <translation>将 %1 设为“%2”。</translation>
    </message>
    <message>
        <source>Register %1.</source>
        <translation>注册 %1。</translation>
    </message>
    <message>
        <source>Call Super::GetLifetimeReplicatedProps.</source>
        <translation>调用 Super::GetLifetimeReplicatedProps。</translation>
    </message>
    <message>
        <source>Use %1 as its RepNotify.</source>
        <translation>使用 %1 作为其 RepNotify。</translation>
    </message>
    <message>
        <source>Initialise %1 with %2.</source>
        <translation>用 %2 初始化 %1。</translation>
    </message>
    <message>
        <source>Put %1 in the category %2.</source>
        <translation>将 %1 归入类别 %2。</translation>
    </message>
    <message>
        <source>Allow private access to %1.</source>
        <translation>允许对 %1 进行私有访问。</translation>
    </message>
    <message>
        <source>Add BlueprintType to %1.</source>
        <translation>为 %1 添加 BlueprintType。</translation>
    </message>
    <message>
        <source>To load it from an .ini file, %1.</source>
        <translation>要从 .ini 文件加载它，请%1。</translation>
    </message>
    <message>
        <source>To edit it on a placed instance, %1.</source>
        <translation>要在已放置的实例上编辑它，请%1。</translation>
    </message>
    <message>
        <source>To edit it in Class Defaults, %1.</source>
        <translation>要在类默认值中编辑它，请%1。</translation>
    </message>
    <message>
        <source>To set it in graphs, %1.</source>
        <translation>要在图表中设置它，请%1。</translation>
    </message>
    <message>
        <source>To read it in graphs, %1.</source>
        <translation>要在图表中读取它，请%1。</translation>
    </message>
    <message>
        <source>set the Replication of %1 to %2</source>
        <translation>将 %1 的“复制”（Replication）设为 %2</translation>
    </message>
    <message>
        <source>add meta = (%1) to %2</source>
        <translation>为 %2 添加 meta = (%1)</translation>
    </message>
    <message>
        <source>initialise %1 with %2</source>
        <translation>用 %2 初始化 %1</translation>
    </message>
    <message>
        <source>tick %1 in the Class Defaults of %2</source>
        <translation>在 %2 的类默认值中勾选 %1</translation>
    </message>
    <message>
        <source>remove %1 from the %2 of %3</source>
        <translation>从 %3 的 %2 中移除 %1</translation>
    </message>
    <message>
        <source>make %1::%2 a UFUNCTION</source>
        <translation>将 %1::%2 声明为 UFUNCTION</translation>
    </message>
    <message>
        <source>add %1 to the constructor of %2</source>
        <translation>在 %2 的构造函数中添加 %1</translation>
    </message>
    <message>
        <source>define %1 in %2</source>
        <translation>在 %2 中定义 %1</translation>
    </message>
    <message>
        <source>add %1 under [%2] in %3</source>
        <translation>在 %3 的 [%2] 下添加 %1</translation>
    </message>
    <message>
        <source>To send it to clients, %1.</source>
        <translation>要将其发往客户端，请%1。</translation>
    </message>
    <message>
        <source>To make the change show, %1.</source>
        <translation>要让更改显现，请%1。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Suppress %1 at %2.</source>
        <translation>在 %2 处抑制 %1。</translation>
    </message>
</context>
<context>
    <name>fix-adds-error</name>
    <message>
        <source>The edit would cause a new error at %1: %2</source>
        <translation>此编辑会在 %1 处引发新错误：%2</translation>
    </message>
</context>
<context>
    <name>fix-has-no-place</name>
    <message>
        <source>No safe place for the edit of %1 was found at %2, so it has to be made by hand.</source>
        <translation>在 %2 处未找到可安全编辑 %1 的位置，因此需要手动修改。</translation>
    </message>
</context>
<context>
    <name>fix-has-no-text</name>
    <message>
        <source>The source text of %1 is not at hand, so this fix has to be made by hand.</source>
        <translation>没有 %1 的源码文本，因此需要手动修复。</translation>
    </message>
</context>
<context>
    <name>fix-is-for-editor</name>
    <message>
        <source>This fix changes a Blueprint, so make it in the editor. %1</source>
        <translation>此修复会更改蓝图，请在编辑器中进行。%1</translation>
    </message>
</context>
<context>
    <name>fix-leaves-finding</name>
    <message>
        <source>The edit at %1 would not make the finding go away.</source>
        <translation>%1 处的编辑无法消除该检查结果。</translation>
    </message>
</context>
<context>
    <name>fix-literal-offset</name>
    <message>
        <source>Use the literal&apos;s location as an offset from where the source is now</source>
        <translation>将字面量的位置用作相对于源当前位置的偏移</translation>
    </message>
</context>
<context>
    <name>fix-location-type</name>
    <message>
        <source>Set LocationType to %1</source>
        <translation>将 LocationType 设为 %1</translation>
    </message>
</context>
<context>
    <name>fix-misses-verdict</name>
    <message>
        <source>With the edit, the answer to &quot;%1&quot; for %2 would not be &quot;%3&quot;.</source>
        <translation>编辑后，%2 对“%1”的答案不会是“%3”。</translation>
    </message>
</context>
<context>
    <name>fix-needs-property</name>
    <message>
        <source>%1 is no property. Name one as Type::Property.</source>
        <translation>%1 不是属性。请以 Type::Property 形式指定。</translation>
    </message>
</context>
<context>
    <name>fix-not-encodable</name>
    <message>
        <source>The edit cannot be written in the encoding of %1. Check the encoding key of .propscope.json.</source>
        <translation>无法以 %1 的编码写入此编辑。请检查 .propscope.json 的 encoding 键。</translation>
    </message>
</context>
<context>
    <name>fix-overlaps</name>
    <message>
        <source>Two edits change the same text at %1, so they have to be made by hand.</source>
        <translation>两处编辑更改了 %1 处的同一段文本，因此需要手动修改。</translation>
    </message>
</context>
<context>
    <name>fix-refused</name>
    <message>
        <source>Nothing was changed. %1</source>
        <translation>未做任何更改。%1</translation>
    </message>
</context>
<context>
    <name>fix-remark</name>
    <message>
        <source>That only moves the number: nothing is refreshed, since playback does not call %1. Select %2 to see how that could be called.</source>
        <translation>这只会改变数值：播放时不会调用 %1，因此不会刷新任何内容。选择 %2 可查看如何调用它。</translation>
    </message>
    <message>
        <source>That only moves the number: nothing is refreshed, since playback does not call %1, unless a Blueprint subclass has Run Construction Script in Sequencer ticked.</source>
        <translation>这只会改变数值：播放时不会调用 %1，因此不会刷新任何内容，除非蓝图子类勾选了“在 Sequencer 中运行构造脚本”。</translation>
    </message>
    <message>
        <source>That only moves the number: nothing is refreshed, since playback does not call %1.</source>
        <translation>这只会改变数值：播放时不会调用 %1，因此不会刷新任何内容。</translation>
    </message>
    <message>
        <source>Playback then only writes the value, and nothing is refreshed. If the Construction Script applies it, also tick Run Construction Script in Sequencer in Class Settings.</source>
        <translation>这样播放时只写入值，不会刷新任何内容。如果由构造脚本应用该值，还需在类设置中勾选“在 Sequencer 中运行构造脚本”。</translation>
    </message>
    <message>
        <source>Playback then only writes the value, and nothing is refreshed: that is enough if it is read on every frame.</source>
        <translation>这样播放时只写入值，不会刷新任何内容：如果每帧都读取该值，这就足够了。</translation>
    </message>
    <message>
        <source>It calls %1, as %2 does, so that the change shows.</source>
        <translation>它会像 %2 一样调用 %1，使更改显现。</translation>
    </message>
    <message>
        <source>Nothing is refreshed until you fill in the marked place: %2 calls %1.</source>
        <translation>在你补全标记处之前，不会刷新任何内容：%2 会调用 %1。</translation>
    </message>
    <message>
        <source>Let it set the variable and then apply the value, or nothing is refreshed. Tick its Call In Editor to see that in the preview.</source>
        <translation>让它先设置变量再应用该值，否则不会刷新任何内容。勾选其“在编辑器中调用”即可在预览中看到效果。</translation>
    </message>
    <message>
        <source>Nothing is refreshed until you apply the value at the marked place.</source>
        <translation>在你于标记处应用该值之前，不会刷新任何内容。</translation>
    </message>
    <message>
        <source>It calls %1, as %2 does, so that the change shows in the editor. A packaged game lacks the code under WITH_EDITOR.</source>
        <translation>它会像 %2 一样调用 %1，使更改在编辑器中显现。打包后的游戏不含 WITH_EDITOR 下的代码。</translation>
    </message>
</context>
<context>
    <name>fix-socket-name</name>
    <message>
        <source>Set SourceSocketName to %1</source>
        <translation>将 SourceSocketName 设为 %1</translation>
    </message>
</context>
<context>
    <name>fix-written</name>
    <message>
        <source>Changed %1.</source>
        <translation>已更改 %1。</translation>
    </message>
</context>
<context>
    <name>flag</name>
    <message>
        <source>Shown in the details panel.</source>
        <translation>显示在细节面板中。</translation>
    </message>
    <message>
        <source>A const function parameter.</source>
        <translation>const 函数参数。</translation>
    </message>
    <message>
        <source>Blueprint graphs can read it.</source>
        <translation>蓝图图表可以读取。</translation>
    </message>
    <message>
        <source>The referenced object is written out whole in a text export.</source>
        <translation>文本导出时完整写出被引用的对象。</translation>
    </message>
    <message>
        <source>Blueprint graphs cannot set it.</source>
        <translation>蓝图图表不能设置。</translation>
    </message>
    <message>
        <source>Replicated over the network.</source>
        <translation>参与网络复制。</translation>
    </message>
    <message>
        <source>The details panel cannot add or remove elements.</source>
        <translation>不能在细节面板中添加或移除元素。</translation>
    </message>
    <message>
        <source>A function parameter.</source>
        <translation>函数参数。</translation>
    </message>
    <message>
        <source>A parameter that the function writes back.</source>
        <translation>由函数回写的参数。</translation>
    </message>
    <message>
        <source>Zeroed memory is a valid value.</source>
        <translation>全零内存即为有效值。</translation>
    </message>
    <message>
        <source>A function&apos;s return value.</source>
        <translation>函数的返回值。</translation>
    </message>
    <message>
        <source>Not editable in class defaults or archetypes.</source>
        <translation>不能在类默认值或原型中编辑。</translation>
    </message>
    <message>
        <source>The object reference may never be null.</source>
        <translation>对象引用不得为空。</translation>
    </message>
    <message>
        <source>Not saved, duplicated or copied.</source>
        <translation>不会被保存、复制或拷贝。</translation>
    </message>
    <message>
        <source>Loaded from an .ini file.</source>
        <translation>从 .ini 文件加载。</translation>
    </message>
    <message>
        <source>A Blueprint pin that must be connected.</source>
        <translation>必须连接的蓝图引脚。</translation>
    </message>
    <message>
        <source>Not editable on placed instances.</source>
        <translation>不能在已放置的实例上编辑。</translation>
    </message>
    <message>
        <source>Shown read-only in the details panel.</source>
        <translation>在细节面板中只读显示。</translation>
    </message>
    <message>
        <source>Loaded from the base class&apos;s .ini section, also in subclasses.</source>
        <translation>从基类的 .ini 分段加载，子类中也是如此。</translation>
    </message>
    <message>
        <source>Refers to a subobject that each instance gets its own copy of, or is a delegate.</source>
        <translation>引用每个实例各有一份副本的子对象，或本身是委托。</translation>
    </message>
    <message>
        <source>Referenced objects are saved in packages of their own (from 5.6).</source>
        <translation>被引用的对象保存在各自的包中（5.6 起）。</translation>
    </message>
    <message>
        <source>Reset when the object is duplicated, pasted or played in the editor.</source>
        <translation>对象被复制、粘贴或在编辑器中运行时重置。</translation>
    </message>
    <message>
        <source>Refers to a default subobject (before 4.27).</source>
        <translation>引用默认子对象（4.27 之前）。</translation>
    </message>
    <message>
        <source>Written by archives that set ArIsSaveGame.</source>
        <translation>由设置了 ArIsSaveGame 的归档写入。</translation>
    </message>
    <message>
        <source>The details panel offers no Clear button.</source>
        <translation>细节面板不提供“清除”按钮。</translation>
    </message>
    <message>
        <source>Has no storage of its own, only accessors (from 5.6).</source>
        <translation>没有自己的存储空间，只有访问器（5.6 起）。</translation>
    </message>
    <message>
        <source>A parameter passed by reference.</source>
        <translation>按引用传递的参数。</translation>
    </message>
    <message>
        <source>Blueprints can bind events to this delegate.</source>
        <translation>蓝图可以将事件绑定到此委托。</translation>
    </message>
    <message>
        <source>Read from old assets but never saved.</source>
        <translation>会从旧资产读取，但从不保存。</translation>
    </message>
    <message>
        <source>Can be copied byte for byte.</source>
        <translation>可以逐字节拷贝。</translation>
    </message>
    <message>
        <source>Left out when its struct is replicated.</source>
        <translation>所在结构体进行网络复制时会被略过。</translation>
    </message>
    <message>
        <source>A function is called when a replicated value arrives.</source>
        <translation>收到网络复制的值时会调用一个函数。</translation>
    </message>
    <message>
        <source>Exposed to Sequencer.</source>
        <translation>公开给 Sequencer。</translation>
    </message>
    <message>
        <source>Changes are not recorded for undo.</source>
        <translation>更改不会记入撤销历史。</translation>
    </message>
    <message>
        <source>Exists only in builds with editor data.</source>
        <translation>仅存在于带编辑器数据的构建中。</translation>
    </message>
    <message>
        <source>Needs no destructor.</source>
        <translation>不需要析构函数。</translation>
    </message>
    <message>
        <source>A weak pointer declared as TAutoWeakObjectPtr.</source>
        <translation>声明为 TAutoWeakObjectPtr 的弱指针。</translation>
    </message>
    <message>
        <source>A struct or container that holds instanced references or delegates.</source>
        <translation>包含实例化引用或委托的结构体或容器。</translation>
    </message>
    <message>
        <source>Its value is stored as an asset registry tag.</source>
        <translation>其值存储为资产注册表标签。</translation>
    </message>
    <message>
        <source>Always shown, never under Advanced.</source>
        <translation>始终显示，不会归入“高级”。</translation>
    </message>
    <message>
        <source>Shown under Advanced in the details panel.</source>
        <translation>显示在细节面板的“高级”下。</translation>
    </message>
    <message>
        <source>Only Blueprints derived from its class can reach it.</source>
        <translation>只有派生自其所在类的蓝图才能访问。</translation>
    </message>
    <message>
        <source>Blueprints can call this delegate.</source>
        <translation>蓝图可以调用此委托。</translation>
    </message>
    <message>
        <source>This delegate accepts only authority-only events.</source>
        <translation>此委托只接受仅限权威端的事件。</translation>
    </message>
    <message>
        <source>Left out of copy and paste.</source>
        <translation>拷贝和粘贴时会被略过。</translation>
    </message>
    <message>
        <source>Reset on duplication, except for Play In Editor.</source>
        <translation>复制时重置，在编辑器中运行（PIE）除外。</translation>
    </message>
    <message>
        <source>Gets a pin on spawn nodes.</source>
        <translation>在生成节点上有引脚。</translation>
    </message>
    <message>
        <source>Declared Instanced: the referenced object belongs to its owner.</source>
        <translation>声明为 Instanced：被引用的对象归其所有者所有。</translation>
    </message>
    <message>
        <source>An object reference inside a wrapper such as TObjectPtr or TSubclassOf.</source>
        <translation>TObjectPtr 或 TSubclassOf 等包装器中的对象引用。</translation>
    </message>
    <message>
        <source>Can be hashed, so it can be a map key.</source>
        <translation>可计算哈希，因此可用作映射的键。</translation>
    </message>
    <message>
        <source>Public in C++.</source>
        <translation>在 C++ 中为 public。</translation>
    </message>
    <message>
        <source>Protected in C++.</source>
        <translation>在 C++ 中为 protected。</translation>
    </message>
    <message>
        <source>Private in C++.</source>
        <translation>在 C++ 中为 private。</translation>
    </message>
    <message>
        <source>Left out of binary archives, but still exported as text.</source>
        <translation>不写入二进制归档，但仍会导出为文本。</translation>
    </message>
    <message>
        <source>Declared as TObjectPtr (from 5.4).</source>
        <translation>声明为 TObjectPtr（5.4 起）。</translation>
    </message>
    <message>
        <source>Serialised with the experimental override tracking (from 5.4).</source>
        <translation>使用实验性的覆盖跟踪进行序列化（5.4 起）。</translation>
    </message>
    <message>
        <source>Never inherits its value under override tracking (from 5.4).</source>
        <translation>在覆盖跟踪下从不继承值（5.4 起）。</translation>
    </message>
    <message>
        <source>Always inherits its value under override tracking (from 5.5).</source>
        <translation>在覆盖跟踪下始终继承值（5.5 起）。</translation>
    </message>
    <message>
        <source>An instanced reference that may point at its own owner (from 5.5).</source>
        <translation>可以指向自身所有者的实例化引用（5.5 起）。</translation>
    </message>
    <message>
        <source>Copied from the defaults after construction (from 5.8).</source>
        <translation>构造后从默认值拷贝（5.8 起）。</translation>
    </message>
</context>
<context>
    <name>flag-reason</name>
    <message>
        <source>Likely from the name, but %1 was not found. Open the plugin or engine that declares it.</source>
        <translation>从名称看很可能如此，但未找到 %1。请打开声明它的插件或引擎。</translation>
    </message>
    <message>
        <source>Depends on %1, which is not fully known. Open the plugin or engine that declares it.</source>
        <translation>取决于 %1，而其信息不完整。请打开声明它的插件或引擎。</translation>
    </message>
    <message>
        <source>From the specifier %1.</source>
        <translation>来自说明符 %1。</translation>
    </message>
    <message>
        <source>It has a BlueprintGetter, but neither a BlueprintSetter nor BlueprintReadWrite.</source>
        <translation>它有 BlueprintGetter，但既没有 BlueprintSetter 也没有 BlueprintReadWrite。</translation>
    </message>
    <message>
        <source>From the metadata key ExposeOnSpawn, whatever its value.</source>
        <translation>来自元数据键 ExposeOnSpawn，与其值无关。</translation>
    </message>
    <message>
        <source>From the metadata key %1 on a struct member.</source>
        <translation>来自结构体成员上的元数据键 %1。</translation>
    </message>
    <message>
        <source>The member is public.</source>
        <translation>该成员为 public。</translation>
    </message>
    <message>
        <source>The member is protected.</source>
        <translation>该成员为 protected。</translation>
    </message>
    <message>
        <source>The member is private.</source>
        <translation>该成员为 private。</translation>
    </message>
    <message>
        <source>It is declared under WITH_EDITORONLY_DATA.</source>
        <translation>它声明在 WITH_EDITORONLY_DATA 下。</translation>
    </message>
    <message>
        <source>The name ends in _DEPRECATED.</source>
        <translation>名称以 _DEPRECATED 结尾。</translation>
    </message>
    <message>
        <source>%1 is a Const class, which makes every member read-only.</source>
        <translation>%1 是 Const 类，其所有成员均为只读。</translation>
    </message>
    <message>
        <source>From the type, %1.</source>
        <translation>来自类型 %1。</translation>
    </message>
    <message>
        <source>%1 is a dynamic delegate.</source>
        <translation>%1 是动态委托。</translation>
    </message>
    <message>
        <source>%1 must be a dynamic delegate, since only those take these specifiers.</source>
        <translation>%1 必定是动态委托，因为只有动态委托才接受这些说明符。</translation>
    </message>
    <message>
        <source>%1 is DefaultToInstanced.</source>
        <translation>%1 是 DefaultToInstanced。</translation>
    </message>
    <message>
        <source>%1 inherits DefaultToInstanced from %2.</source>
        <translation>%1 从 %2 继承了 DefaultToInstanced。</translation>
    </message>
    <message>
        <source>%1 holds an instanced reference or a delegate.</source>
        <translation>%1 包含实例化引用或委托。</translation>
    </message>
    <message>
        <source>The container&apos;s elements are or hold instanced references.</source>
        <translation>容器的元素是实例化引用，或包含实例化引用。</translation>
    </message>
    <message>
        <source>From the supposed change.</source>
        <translation>来自假设的更改。</translation>
    </message>
    <message>
        <source>This source (%1) does not record it.</source>
        <translation>此来源（%1）未记录该项。</translation>
    </message>
    <message>
        <source>Recorded in the source (%1).</source>
        <translation>来源（%1）中有记录。</translation>
    </message>
    <message>
        <source>The dumper that wrote this header rewrote the specifier.</source>
        <translation>生成此头文件的转储工具改写了该说明符。</translation>
    </message>
    <message>
        <source>The engine adds it at start-up, from the type %1.</source>
        <translation>引擎在启动时根据类型 %1 添加。</translation>
    </message>
</context>
<context>
    <name>flags-changed</name>
    <message>
        <source>The flags of %1 changed</source>
        <translation>%1 的标志已更改</translation>
    </message>
</context>
<context>
    <name>form-blueprint</name>
    <message>
        <source>Blueprint string</source>
        <translation>蓝图字符串</translation>
    </message>
</context>
<context>
    <name>form-details-location</name>
    <message>
        <source>Details panel: location</source>
        <translation>细节面板：位置</translation>
    </message>
</context>
<context>
    <name>form-details-rotation</name>
    <message>
        <source>Details panel: rotation</source>
        <translation>细节面板：旋转</translation>
    </message>
</context>
<context>
    <name>form-details-rows</name>
    <message>
        <source>Details panel: all three rows</source>
        <translation>细节面板：全部三行</translation>
    </message>
</context>
<context>
    <name>form-details-scale</name>
    <message>
        <source>Details panel: scale</source>
        <translation>细节面板：缩放</translation>
    </message>
</context>
<context>
    <name>form-export</name>
    <message>
        <source>Export text</source>
        <translation>导出文本</translation>
    </message>
</context>
<context>
    <name>format</name>
    <message>
        <source>C++ header</source>
        <translation>C++ 头文件</translation>
    </message>
    <message>
        <source>Blueprint asset</source>
        <translation>蓝图资产</translation>
    </message>
    <message>
        <source>UnrealHeaderTool output</source>
        <translation>UnrealHeaderTool 输出</translation>
    </message>
    <message>
        <source>Blueprint text export</source>
        <translation>蓝图文本导出</translation>
    </message>
    <message>
        <source>text dump</source>
        <translation>文本转储</translation>
    </message>
    <message>
        <source>Dumper-7 SDK</source>
        <translation>Dumper-7 SDK</translation>
    </message>
    <message>
        <source>C++ source</source>
        <translation>C++ 源文件</translation>
    </message>
    <message>
        <source>built-in engine facts</source>
        <translation>内置引擎数据</translation>
    </message>
    <message>
        <source>.ini file</source>
        <translation>.ini 文件</translation>
    </message>
</context>
<context>
    <name>forwarding-route</name>
    <message>
        <source>Key a forwarding property instead. On the actor or component that uses the %1, add an Interp property %2 and a UFUNCTION Set%2 that stores the value and passes it on to %3.</source>
        <translation>请改为给转发属性设置关键帧。在使用 %1 的 Actor 或组件上，添加 Interp 属性 %2 和 UFUNCTION Set%2，由后者存储该值并传给 %3。</translation>
    </message>
    <message>
        <source>Key a forwarding variable on %1 instead. Add a variable %2 with Expose to Cinematics, and a function Set%2 with one input that sets it and passes the value on to %3, through %4.</source>
        <translation>请改为给 %1 上的转发变量设置关键帧。添加勾选了“公开到过场动画”的变量 %2，以及带一个输入的函数 Set%2，由它设置该变量并通过 %4 将值传给 %3。</translation>
    </message>
    <message>
        <source>Key a forwarding property on %1 instead: add %2 with a setter that passes the value on to %3, through %4.</source>
        <translation>请改为给 %1 上的转发属性设置关键帧：添加 %2 及其 setter，由 setter 通过 %4 将值传给 %3。</translation>
    </message>
</context>
<context>
    <name>function-root</name>
    <message>
        <source>The parameters of %1 are visited in order, then its return value.</source>
        <translation>先按顺序遍历 %1 的参数，再遍历其返回值。</translation>
    </message>
</context>
<context>
    <name>graph-step</name>
    <message>
        <source>Set the Location Type pin to %1.</source>
        <translation>将 Location Type 引脚设为 %1。</translation>
    </message>
    <message>
        <source>Select the Set Members node, tick Location Type in Details, and set that pin to %1.</source>
        <translation>选择 Set Members 节点，在细节面板中勾选 Location Type，并将该引脚设为 %1。</translation>
    </message>
    <message>
        <source>Break any wire into the Location Type pin (Alt+click), and set the pin to %1.</source>
        <translation>断开 Location Type 引脚上的所有连线（Alt+点击），并将该引脚设为 %1。</translation>
    </message>
    <message>
        <source>The literal is in world space and starts at the origin, so add your offset to the actor&apos;s Get Actor Location, and wire Get Actor Rotation into its Rotation.</source>
        <translation>字面量位于世界空间且以原点为起点，因此请将偏移加到 Actor 的 Get Actor Location 上，并将 Get Actor Rotation 连到其 Rotation。</translation>
    </message>
    <message>
        <source>The literal is in world space and starts at the origin, so add your offset to the mesh&apos;s Get Socket Location, and wire Get Socket Rotation into its Rotation.</source>
        <translation>字面量位于世界空间且以原点为起点，因此请将偏移加到网格体的 Get Socket Location 上，并将 Get Socket Rotation 连到其 Rotation。</translation>
    </message>
    <message>
        <source>Compile. The location is now taken once, and no longer follows its source.</source>
        <translation>编译。现在位置只获取一次，不再跟随其源。</translation>
    </message>
</context>
<context>
    <name>grouped-number</name>
    <message>
        <source>%1: write &quot;%2&quot; with one decimal mark and no separator for thousands.</source>
        <translation>%1：“%2”只能有一个小数点，且不能带千位分隔符。</translation>
    </message>
</context>
<context>
    <name>guid-copied</name>
    <message>
        <source>The copy gets the same GUID, which is then no longer unique. If it is to tell objects apart, give the copy a new one, in PostDuplicate and PostEditImport or where it is spawned.</source>
        <translation>副本会得到相同的 GUID，它因此不再唯一。如果要用它区分对象，请在 PostDuplicate 和 PostEditImport 中或生成副本处为副本指定新的 GUID。</translation>
    </message>
</context>
<context>
    <name>handle-actor-limit</name>
    <message>
        <source>The network carries at most %1 actors in an entry.</source>
        <translation>网络传输时，每个条目最多包含 %1 个 Actor。</translation>
    </message>
</context>
<context>
    <name>handle-actors</name>
    <message>
        <source>One entry holds the whole list and a copy of the location info. Its origin is the result, turned to face the first valid actor that stands elsewhere.</source>
        <translation>一个条目包含整个列表和一份位置信息副本。其原点即解析结果，并转向第一个位于别处的有效 Actor。</translation>
    </message>
</context>
<context>
    <name>handle-each-actor</name>
    <message>
        <source>Each valid actor gets an entry with its own copy of the location info, so each origin faces its own actor.</source>
        <translation>每个有效 Actor 各有一个条目和一份位置信息副本，因此每个原点都朝向各自的 Actor。</translation>
    </message>
</context>
<context>
    <name>handle-empty-entry</name>
    <message>
        <source>The first entry is always made. It is empty here, since the first actor is missing or invalid.</source>
        <translation>第一个条目总会被创建。此处它为空，因为第一个 Actor 缺失或无效。</translation>
    </message>
</context>
<context>
    <name>handle-entry-limit</name>
    <message>
        <source>The network carries at most %1 entries in a handle.</source>
        <translation>网络传输时，每个句柄最多包含 %1 个条目。</translation>
    </message>
</context>
<context>
    <name>handle-hits</name>
    <message>
        <source>This maker ignores the location info and the ability. Each origin is the hit&apos;s trace start, facing the trace end.</source>
        <translation>此创建函数忽略位置信息和技能。每个原点都是命中结果的追踪起点，朝向追踪终点。</translation>
    </message>
</context>
<context>
    <name>handler-not-ufunction</name>
    <message>
        <source>%1 is bound with %2 but is not a UFUNCTION, so it never runs. Bind the function without _Implementation.</source>
        <translation>%1 通过 %2 绑定，但不是 UFUNCTION，因此永远不会运行。请绑定不带 _Implementation 的函数。</translation>
    </message>
    <message>
        <source>%1 is bound with %2 but is not a UFUNCTION, so it never runs. Put UFUNCTION() before it.</source>
        <translation>%1 通过 %2 绑定，但不是 UFUNCTION，因此永远不会运行。请在其前面加上 UFUNCTION()。</translation>
    </message>
    <message>
        <source>A dynamic delegate&apos;s handler that is no UFUNCTION</source>
        <translation>动态委托的处理函数不是 UFUNCTION</translation>
    </message>
</context>
<context>
    <name>has-events</name>
    <message>
        <source>%1 gets Events (+) buttons</source>
        <translation>%1 有事件（+）按钮</translation>
    </message>
</context>
<context>
    <name>has-interp</name>
    <message>
        <source>%1 has Expose to Cinematics ticked, which is the Interp flag.</source>
        <translation>%1 已勾选“公开到过场动画”，即 Interp 标志。</translation>
    </message>
    <message>
        <source>%1 has the Interp flag.</source>
        <translation>%1 带有 Interp 标志。</translation>
    </message>
</context>
<context>
    <name>has-native-setter</name>
    <message>
        <source>%1 has a native Setter, which needs no edit flags.</source>
        <translation>%1 有原生 Setter，不需要编辑标志。</translation>
    </message>
</context>
<context>
    <name>has-setter</name>
    <message>
        <source>%1 has the function %2.</source>
        <translation>%1 有函数 %2。</translation>
    </message>
</context>
<context>
    <name>has-track</name>
    <message>
        <source>The elements of %1 have a built-in track.</source>
        <translation>%1 的元素有内置轨道。</translation>
    </message>
    <message>
        <source>%1 has a built-in track.</source>
        <translation>%1 有内置轨道。</translation>
    </message>
</context>
<context>
    <name>hidden-category</name>
    <message>
        <source>%1 hides the category of %2, so the Designer shows no button for it.</source>
        <translation>%1 隐藏了 %2 的类别，因此设计器不会为它显示按钮。</translation>
    </message>
</context>
<context>
    <name>hidden-delegate</name>
    <message>
        <source>%1 has the metadata HideInDetailPanel, which hides its button whatever the value.</source>
        <translation>%1 带有元数据 HideInDetailPanel，无论取何值都会隐藏其按钮。</translation>
    </message>
    <message>
        <source>%1 has HideInDetailPanel, which UE 4.18 ignores and 4.27 obeys; the release between is not known. Look in the details panel.</source>
        <translation>%1 带有 HideInDetailPanel，UE 4.18 忽略它而 4.27 遵循它；具体在哪个版本改变尚不清楚。请查看细节面板。</translation>
    </message>
</context>
<context>
    <name>hidden-from-menu</name>
    <message>
        <source>%1 has SequencerHideProperty=true, which drops it and everything under it from the + Track menu.</source>
        <translation>%1 带有 SequencerHideProperty=true，因此它及其下的所有内容都不会出现在“+ 轨道”菜单中。</translation>
    </message>
</context>
<context>
    <name>hidden-on-defaults</name>
    <message>
        <source>%1 is for instances only, so Class Defaults does not show it.</source>
        <translation>%1 仅用于实例，因此类默认值不显示它。</translation>
    </message>
</context>
<context>
    <name>hidden-on-instances</name>
    <message>
        <source>%1 does not have Instance Editable ticked.</source>
        <translation>%1 未勾选“可编辑实例”。</translation>
    </message>
    <message>
        <source>%1 is DefaultsOnly, so a placed instance does not show it.</source>
        <translation>%1 是 DefaultsOnly，因此已放置的实例不显示它。</translation>
    </message>
</context>
<context>
    <name>holder-asset</name>
    <message>
        <source>asset</source>
        <translation>资产</translation>
    </message>
</context>
<context>
    <name>holder-class-defaults</name>
    <message>
        <source>class defaults</source>
        <translation>类默认值</translation>
    </message>
</context>
<context>
    <name>holder-component-override</name>
    <message>
        <source>inherited component</source>
        <translation>继承的组件</translation>
    </message>
</context>
<context>
    <name>holder-component-template</name>
    <message>
        <source>component</source>
        <translation>组件</translation>
    </message>
</context>
<context>
    <name>holder-decides</name>
    <message>
        <source>A struct is keyed through the actor or component that holds it.</source>
        <translation>结构体通过持有它的 Actor 或组件设置关键帧。</translation>
    </message>
    <message>
        <source>The object that holds a %1 decides. Ask about the member through that object&apos;s property.</source>
        <translation>这取决于持有 %1 的对象。请通过该对象的属性查询此成员。</translation>
    </message>
</context>
<context>
    <name>holder-default-subobject</name>
    <message>
        <source>default subobject</source>
        <translation>默认子对象</translation>
    </message>
</context>
<context>
    <name>holder-left-out</name>
    <message>
        <source>This report leaves out rows, and one of them may replicate a %1. Open the project.</source>
        <translation>此报告省略了一些行，其中可能有对 %1 进行网络复制的属性。请打开项目。</translation>
    </message>
</context>
<context>
    <name>holder-placed-actor</name>
    <message>
        <source>placed actor</source>
        <translation>已放置的 Actor</translation>
    </message>
</context>
<context>
    <name>holder-placed-subobject</name>
    <message>
        <source>part of a placed actor</source>
        <translation>已放置 Actor 的一部分</translation>
    </message>
</context>
<context>
    <name>holder-replicates</name>
    <message>
        <source>%1 makes its %2 replicate. Any other actor with a %3 has to do the same.</source>
        <translation>%1 为其 %2 开启了网络复制。其他带有 %3 的 Actor 也必须这样做。</translation>
    </message>
</context>
<context>
    <name>holder-subobject</name>
    <message>
        <source>subobject</source>
        <translation>子对象</translation>
    </message>
</context>
<context>
    <name>holder-table-row</name>
    <message>
        <source>table row</source>
        <translation>表格行</translation>
    </message>
</context>
<context>
    <name>holder-widget</name>
    <message>
        <source>widget</source>
        <translation>控件</translation>
    </message>
</context>
<context>
    <name>ignored-flag-words</name>
    <message>
        <source>These words name no property flag and were ignored: %1</source>
        <translation>以下词不是属性标志，已忽略：%1</translation>
    </message>
</context>
<context>
    <name>ignored-location-type</name>
    <message>
        <source>%1: the text holds a LocationType, which this field ignores. Set locationType to the same, or give only the transform.</source>
        <translation>%1：文本中含有 LocationType，而此字段会忽略它。请将 locationType 设为相同的值，或只提供变换。</translation>
    </message>
</context>
<context>
    <name>in-field</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>in-scene-file</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>include-after-generated</name>
    <message>
        <source>UnrealHeaderTool wants the .generated.h file to be included last. Move this #include up.</source>
        <translation>UnrealHeaderTool 要求最后包含 .generated.h 文件。请将此 #include 上移。</translation>
    </message>
</context>
<context>
    <name>include-guard</name>
    <message>
        <source>UnrealHeaderTool skips everything inside an include guard. It was read here all the same. Use #pragma once.</source>
        <translation>UnrealHeaderTool 会跳过头文件保护宏内的所有内容，不过此处仍已读取。请使用 #pragma once。</translation>
    </message>
</context>
<context>
    <name>incomplete-delegate</name>
    <message>
        <source>This delegate was left out: it has no name.</source>
        <translation>已略过此委托：它没有名称。</translation>
    </message>
</context>
<context>
    <name>incomplete-enum</name>
    <message>
        <source>This UENUM was left out: no named enum with a body follows it.</source>
        <translation>已略过此 UENUM：其后没有带定义体的具名枚举。</translation>
    </message>
</context>
<context>
    <name>incomplete-function</name>
    <message>
        <source>This UFUNCTION was left out: no whole declaration of a function follows it.</source>
        <translation>已略过此 UFUNCTION：其后没有完整的函数声明。</translation>
    </message>
</context>
<context>
    <name>incomplete-property</name>
    <message>
        <source>This UPROPERTY was left out: no type and name of a variable follow it.</source>
        <translation>已略过此 UPROPERTY：其后没有变量的类型和名称。</translation>
    </message>
</context>
<context>
    <name>incomplete-source</name>
    <message>
        <source>It is not known %1: the source of %2 (%3) does not record that. Open its header or asset as well.</source>
        <translation>无法确定 %1：%2 的来源（%3）未记录该信息。请同时打开其头文件或资产。</translation>
    </message>
</context>
<context>
    <name>incomplete-type</name>
    <message>
        <source>This %1 was left out: no named class or struct with a body follows it.</source>
        <translation>已略过此 %1：其后没有带定义体的具名类或结构体。</translation>
    </message>
</context>
<context>
    <name>indexing-uses</name>
    <message>
        <source>Finding uses…</source>
        <translation>正在查找使用位置…</translation>
    </message>
</context>
<context>
    <name>inheritance-cycle</name>
    <message>
        <source>%1 is its own ancestor: the inheritance cycle closes at its parent %2.</source>
        <translation>%1 是自己的祖先类：继承循环在其父类 %2 处闭合。</translation>
    </message>
</context>
<context>
    <name>inheritance-too-deep</name>
    <message>
        <source>%1 has more than %2 ancestors, which are not followed.</source>
        <translation>%1 的祖先类超过 %2 个，不再继续追溯。</translation>
    </message>
</context>
<context>
    <name>ini-bad-heading</name>
    <message>
        <source>This heading does not end in ], so the lines below it still belong to the section above. Put nothing after the ], not even a comment.</source>
        <translation>此标题未以 ] 结尾，因此其下各行仍属于上一个分段。] 之后不要写任何内容，注释也不行。</translation>
    </message>
</context>
<context>
    <name>ini-console-variable</name>
    <message>
        <source>Its ConsoleVariable metadata makes %1 the key in the editor. A packaged game has no metadata, and reads only the console variable from that line.</source>
        <translation>其 ConsoleVariable 元数据使 %1 成为编辑器中的键。打包后的游戏没有元数据，只会从该行读取控制台变量。</translation>
    </message>
</context>
<context>
    <name>ini-hidden-by-blueprint</name>
    <message>
        <source>%1 stores %2, which can hide the .ini file&apos;s value.</source>
        <translation>%1 存储了 %2，可能会掩盖 .ini 文件中的值。</translation>
    </message>
</context>
<context>
    <name>ini-line-conditional</name>
    <message>
        <source>%1 under [%2] counts only for %3.</source>
        <translation>[%2] 下的 %1 仅对 %3 生效。</translation>
    </message>
</context>
<context>
    <name>ini-line-decides</name>
    <message>
        <source>%1 under [%2] counts.</source>
        <translation>[%2] 下的 %1 生效。</translation>
    </message>
</context>
<context>
    <name>ini-line-one-object</name>
    <message>
        <source>%1 under [%2] counts only for the object %3.</source>
        <translation>[%2] 下的 %1 仅对对象 %3 生效。</translation>
    </message>
</context>
<context>
    <name>ini-line-replaced</name>
    <message>
        <source>%1 under [%2] is overridden.</source>
        <translation>[%2] 下的 %1 已被覆盖。</translation>
    </message>
</context>
<context>
    <name>ini-line-unread</name>
    <message>
        <source>%1 has %2, which is not loaded into it.</source>
        <translation>%1 中有 %2，但不会加载到该属性。</translation>
    </message>
</context>
<context>
    <name>ini-line-wrong-file</name>
    <message>
        <source>%1 stands in %3, which this class does not read.</source>
        <translation>%1 位于 %3，而此类不读取该文件。</translation>
    </message>
</context>
<context>
    <name>ini-line-wrong-key</name>
    <message>
        <source>%1 is not read: its key or sign does not fit.</source>
        <translation>不会读取 %1：其键或符号不匹配。</translation>
    </message>
</context>
<context>
    <name>ini-line-wrong-section</name>
    <message>
        <source>%1 stands under [%2], where it is not read.</source>
        <translation>%1 位于 [%2] 下，在那里不会被读取。</translation>
    </message>
</context>
<context>
    <name>ini-more-lines</name>
    <message>
        <source>%1 earlier lines name it too.</source>
        <translation>之前还有 %1 行也提及它。</translation>
    </message>
</context>
<context>
    <name>ini-none-read</name>
    <message>
        <source>No .ini file was read, so none is known to set it.</source>
        <translation>未读取任何 .ini 文件，因此不知道是否有文件设置它。</translation>
    </message>
</context>
<context>
    <name>ini-not-in-report</name>
    <message>
        <source>A saved report holds no settings of engine classes. Open the project to see the value.</source>
        <translation>已保存的报告不含引擎类的设置。请打开项目以查看该值。</translation>
    </message>
</context>
<context>
    <name>ini-paste</name>
    <message>
        <source>To set it, put this in %1, and restart the editor:</source>
        <translation>要设置它，请将以下内容写入 %1 并重启编辑器：</translation>
    </message>
</context>
<context>
    <name>ini-paste-per-object</name>
    <message>
        <source>With PerObjectConfig, each object reads a section with its own name:</source>
        <translation>带有 PerObjectConfig 时，每个对象读取以自身名称命名的分段：</translation>
    </message>
</context>
<context>
    <name>ini-unclosed-brace</name>
    <message>
        <source>This { is never closed, so the engine takes the rest of the file for one value. Close it, or put the value in quotes.</source>
        <translation>此 { 未闭合，因此引擎会将文件的其余部分视为一个值。请将其闭合，或给值加上引号。</translation>
    </message>
</context>
<context>
    <name>ini-unset</name>
    <message>
        <source>No file of the project sets it, so the engine&apos;s own value stays.</source>
        <translation>项目中没有文件设置它，因此保持引擎自身的值。</translation>
    </message>
    <message>
        <source>No file of the project sets it, so its default stays.</source>
        <translation>项目中没有文件设置它，因此保持默认值。</translation>
    </message>
</context>
<context>
    <name>inline-toggle</name>
    <message>
        <source>%1 has no row of its own: it is the checkbox on the rows whose EditCondition names it.</source>
        <translation>%1 没有自己的行：它是 EditCondition 引用它的那些行上的复选框。</translation>
    </message>
</context>
<context>
    <name>instance-data-override</name>
    <message>
        <source>An override of GetComponentInstanceData may carry %1 all the same. Read that function.</source>
        <translation>GetComponentInstanceData 的重写仍可能保留 %1。请查看该函数。</translation>
    </message>
</context>
<context>
    <name>instanced-contents</name>
    <message>
        <source>After UE 5.5, %1 opens the contents to Sequencer. They exist only at run time, and are not judged here.</source>
        <translation>在 UE 5.5 之后，%1 会向 Sequencer 开放其中的内容。这些内容只在运行时存在，此处不作判定。</translation>
    </message>
</context>
<context>
    <name>instanced-non-object</name>
    <message>
        <source>UnrealHeaderTool allows Instanced only on object pointers and containers of them, and %1 is of type %2. Remove Instanced.</source>
        <translation>UnrealHeaderTool 只允许在对象指针及其容器上使用 Instanced，而 %1 的类型是 %2。请移除 Instanced。</translation>
    </message>
    <message>
        <source>Instanced on something that is no object</source>
        <translation>非对象类型上使用了 Instanced</translation>
    </message>
</context>
<context>
    <name>interp-hidden</name>
    <message>
        <source>%1 lists %2 in HideFunctions, which in UE %3 beats Interp, so Sequencer does not offer %4. Take %2 out of that list.</source>
        <translation>%1 在 HideFunctions 中列出了 %2，这在 UE %3 中优先于 Interp，因此 Sequencer 不提供 %4。请从该列表中移除 %2。</translation>
    </message>
    <message>
        <source>Interp blocked by HideFunctions</source>
        <translation>Interp 被 HideFunctions 屏蔽</translation>
    </message>
</context>
<context>
    <name>interp-notify</name>
    <message>
        <source>After each evaluation Sequencer calls %1, which InterpNotify names.</source>
        <translation>每次求值后，Sequencer 都会调用 InterpNotify 指定的 %1。</translation>
    </message>
    <message>
        <source>InterpNotify does nothing up to UE 5.6, so %1 is not called.</source>
        <translation>InterpNotify 在 UE 5.6 及更早版本中不起作用，因此不会调用 %1。</translation>
    </message>
</context>
<context>
    <name>interp-on-struct</name>
    <message>
        <source>%1 has Interp, but in UE %3 neither %2 nor its members have a track, so Sequencer offers nothing. Animate a type that has a track, or remove Interp.</source>
        <translation>%1 带有 Interp，但在 UE %3 中 %2 及其成员都没有轨道，因此 Sequencer 不提供任何内容。请改用有轨道的类型制作动画，或移除 Interp。</translation>
    </message>
    <message>
        <source>%1 has Interp, but %2 has no track and Interp does not pass to its members, so Sequencer offers nothing. Put Interp on the members of %2.</source>
        <translation>%1 带有 Interp，但 %2 没有轨道，Interp 也不会传递给其成员，因此 Sequencer 不提供任何内容。请为 %2 的成员添加 Interp。</translation>
    </message>
    <message>
        <source>Interp on a struct whose members lack it</source>
        <translation>结构体带有 Interp，但其成员没有</translation>
    </message>
</context>
<context>
    <name>interp-without-track</name>
    <message>
        <source>%1 has Interp, but UE %2 has no track for %3, so Sequencer does not offer it. Use a type that has a track, or remove Interp.</source>
        <translation>%1 带有 Interp，但 UE %2 没有适用于 %3 的轨道，因此 Sequencer 不提供它。请使用有轨道的类型，或移除 Interp。</translation>
    </message>
    <message>
        <source>Interp on a type with no track</source>
        <translation>没有轨道的类型上使用了 Interp</translation>
    </message>
    <message>
        <source>%1 has Interp, but %2</source>
        <translation>%1 带有 Interp，但 %2</translation>
    </message>
</context>
<context>
    <name>invalid-baseline</name>
    <message>
        <source>%1: this is no baseline: &quot;format&quot; must be &quot;propscope-baseline&quot;.</source>
        <translation>%1：这不是基线文件：&quot;format&quot; 必须为 &quot;propscope-baseline&quot;。</translation>
    </message>
    <message>
        <source>%1: &quot;version&quot; must be the number 1; this Propscope reads no other.</source>
        <translation>%1：&quot;version&quot; 必须为数字 1；此版本的 Propscope 不支持其他值。</translation>
    </message>
    <message>
        <source>%1: &quot;findings&quot; must be a list.</source>
        <translation>%1：&quot;findings&quot; 必须是列表。</translation>
    </message>
    <message>
        <source>%1: finding %2 needs the texts &quot;id&quot; and &quot;file&quot;, and may have the text &quot;subject&quot; and a whole &quot;count&quot; above zero.</source>
        <translation>%1：第 %2 条检查结果必须有文本 &quot;id&quot; 和 &quot;file&quot;，还可以有文本 &quot;subject&quot; 和正整数 &quot;count&quot;。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>invalid-bitfield</name>
    <message>
        <source>UnrealHeaderTool accepts only bit-fields of one bit in an unsigned integer. Write uint8 %1 : 1, or drop the width.</source>
        <translation>UnrealHeaderTool 只接受无符号整数的 1 位位域。请写成 uint8 %1 : 1，或去掉位宽。</translation>
    </message>
    <message>
        <source>A bit-field that UnrealHeaderTool rejects</source>
        <translation>UnrealHeaderTool 不接受的位域</translation>
    </message>
</context>
<context>
    <name>invalid-config</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1: this Propscope reads only version 1 of the configuration.</source>
        <translation>%1：此版本的 Propscope 只能读取版本 1 的配置。</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be a version of Unreal Engine 4 or 5 in quotes, such as &quot;5.4&quot;.</source>
        <translation>%1：&quot;%2&quot; 必须是带引号的虚幻引擎 4 或 5 版本号，例如 &quot;5.4&quot;。</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be a list of patterns, such as [&quot;Plugins/Vendor&quot;].</source>
        <translation>%1：&quot;%2&quot; 必须是匹配模式的列表，例如 [&quot;Plugins/Vendor&quot;]。</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be an object of check ids and severities.</source>
        <translation>%1：&quot;%2&quot; 必须是由检查项 ID 和严重级别组成的对象。</translation>
    </message>
    <message>
        <source>%1: the severity of &quot;%2&quot; must be error, warning, note or off.</source>
        <translation>%1：&quot;%2&quot; 的严重级别必须是 error、warning、note 或 off。</translation>
    </message>
    <message>
        <source>%1: unknown setting &quot;%2&quot;. The settings are version, engineVersion, encoding, exclude and severities.</source>
        <translation>%1：未知设置 &quot;%2&quot;。可用设置为 version、engineVersion、encoding、exclude 和 severities。</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must name an encoding that this build knows. Every build knows &quot;UTF-8&quot;, &quot;ISO-8859-1&quot; and &quot;system&quot;, the code page that Windows is set to.</source>
        <translation>%1：&quot;%2&quot; 必须是此版本支持的编码。所有版本都支持 &quot;UTF-8&quot;、&quot;ISO-8859-1&quot; 和 &quot;system&quot;（即 Windows 当前设置的代码页）。</translation>
    </message>
</context>
<context>
    <name>invalid-container</name>
    <message>
        <source>%1 has a container directly inside another, which UnrealHeaderTool rejects. Wrap the inner one in a USTRUCT.</source>
        <translation>%1 在容器中直接嵌套了容器，UnrealHeaderTool 会报错。请用 USTRUCT 包装内层容器。</translation>
    </message>
    <message>
        <source>The key of %1 is an FText or an interface, which UnrealHeaderTool rejects. Use an FName, an FString or an object pointer.</source>
        <translation>%1 的键是 FText 或接口，UnrealHeaderTool 会报错。请改用 FName、FString 或对象指针。</translation>
    </message>
    <message>
        <source>%1 has an allocator or key functions of its own, which UnrealHeaderTool rejects. Remove that template argument.</source>
        <translation>%1 带有自定义分配器或键函数，UnrealHeaderTool 会报错。请移除该模板实参。</translation>
    </message>
    <message>
        <source>%1 holds an array of itself, which UnrealHeaderTool rejects. Hold indices or UObjects, or remove the UPROPERTY.</source>
        <translation>%1 包含自身类型的数组，UnrealHeaderTool 会报错。请改存索引或 UObject，或移除 UPROPERTY。</translation>
    </message>
    <message>
        <source>A container that UnrealHeaderTool rejects</source>
        <translation>UnrealHeaderTool 不接受的容器</translation>
    </message>
</context>
<context>
    <name>invalid-json</name>
    <message>
        <source>The file is over 32 MB, and so was not read.</source>
        <translation>文件超过 32 MB，因此未读取。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件为空。</translation>
    </message>
    <message>
        <source>not valid JSON: %1.</source>
        <translation>不是有效的 JSON：%1。</translation>
    </message>
    <message>
        <source>expected a JSON object.</source>
        <translation>应为 JSON 对象。</translation>
    </message>
</context>
<context>
    <name>invalid-metadata</name>
    <message>
        <source>%1 is &quot;%2&quot;, and UnrealHeaderTool accepts only a number there: it expands no constants. Write the number.</source>
        <translation>%1 为“%2”，而 UnrealHeaderTool 在此只接受数字，不会展开常量。请直接写数字。</translation>
    </message>
    <message>
        <source>UnrealHeaderTool allows Units only on numbers and structs, and %1 is of type %2. Remove Units.</source>
        <translation>UnrealHeaderTool 只允许在数值和结构体上使用 Units，而 %1 的类型是 %2。请移除 Units。</translation>
    </message>
    <message>
        <source>Metadata with a value that does not fit</source>
        <translation>元数据的值不符合要求</translation>
    </message>
</context>
<context>
    <name>invalid-pointer</name>
    <message>
        <source>%1 points to the interface %2, which UnrealHeaderTool rejects. Use TScriptInterface&lt;%2&gt;.</source>
        <translation>%1 指向接口 %2，UnrealHeaderTool 会报错。请改用 TScriptInterface&lt;%2&gt;。</translation>
    </message>
    <message>
        <source>%1 points to %2, and UnrealHeaderTool allows pointers only to UObjects. Hold it by value, or remove the UPROPERTY.</source>
        <translation>%1 指向 %2，而 UnrealHeaderTool 只允许指向 UObject 的指针。请按值持有，或移除 UPROPERTY。</translation>
    </message>
    <message>
        <source>A pointer to something that is no UObject</source>
        <translation>指向非 UObject 的指针</translation>
    </message>
</context>
<context>
    <name>invalid-static-array</name>
    <message>
        <source>%1 is a static array of %2, which UnrealHeaderTool rejects. Wrap the element in a USTRUCT, or use a TArray for bools.</source>
        <translation>%1 是 %2 的静态数组，UnrealHeaderTool 会报错。请用 USTRUCT 包装元素；若是 bool，请改用 TArray。</translation>
    </message>
    <message>
        <source>A static array of bools or containers</source>
        <translation>bool 或容器的静态数组</translation>
    </message>
</context>
<context>
    <name>journey</name>
    <message>
        <source>all but %1</source>
        <translation>除 %1 外的全部</translation>
    </message>
    <message>
        <source>all but %1 members</source>
        <translation>除 %1 个成员外的全部</translation>
    </message>
    <message>
        <source>edited value</source>
        <translation>编辑后的值</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>its path only</source>
        <translation>仅其路径</translation>
    </message>
    <message>
        <source>the same GUID</source>
        <translation>相同的 GUID</translation>
    </message>
    <message>
        <source>null</source>
        <translation>空</translation>
    </message>
    <message>
        <source>not in the slot</source>
        <translation>不在存档槽中</translation>
    </message>
</context>
<context>
    <name>key</name>
    <message>
        <source>Key</source>
        <translation>键</translation>
    </message>
</context>
<context>
    <name>lfs-pointer</name>
    <message>
        <source>%1 assets are Git LFS pointers without their content, such as %2. Run git lfs pull.</source>
        <translation>有 %1 个资产是不含内容的 Git LFS 指针，例如 %2。请运行 git lfs pull。</translation>
    </message>
    <message>
        <source>This is a Git LFS pointer, not the asset itself. Run `git lfs pull`.</source>
        <translation>这是 Git LFS 指针，而非资产本身。请运行 `git lfs pull`。</translation>
    </message>
</context>
<context>
    <name>lines</name>
    <message>
        <source>Lines to paste</source>
        <translation>要粘贴的行</translation>
    </message>
</context>
<context>
    <name>link-actor</name>
    <message>
        <source>Actor</source>
        <translation>Actor</translation>
    </message>
</context>
<context>
    <name>link-bone</name>
    <message>
        <source>Bone</source>
        <translation>骨骼</translation>
    </message>
</context>
<context>
    <name>link-component</name>
    <message>
        <source>Component</source>
        <translation>组件</translation>
    </message>
</context>
<context>
    <name>link-literal</name>
    <message>
        <source>Literal</source>
        <translation>字面量</translation>
    </message>
</context>
<context>
    <name>link-socket</name>
    <message>
        <source>Socket</source>
        <translation>插槽</translation>
    </message>
</context>
<context>
    <name>literal-branch</name>
    <message>
        <source>LocationType is LiteralTransform, so only LiteralTransform is read.</source>
        <translation>LocationType 为 LiteralTransform，因此只读取 LiteralTransform。</translation>
    </message>
</context>
<context>
    <name>literal-link</name>
    <message>
        <source>LiteralTransform is returned as it is, in world space.</source>
        <translation>原样返回 LiteralTransform，以世界空间表示。</translation>
    </message>
</context>
<context>
    <name>load-cancelled</name>
    <message>
        <source>Loading was cancelled.</source>
        <translation>加载已取消。</translation>
    </message>
</context>
<context>
    <name>long-search</name>
    <message>
        <source>A search can be at most %1 bytes long.</source>
        <translation>搜索内容最长为 %1 字节。</translation>
    </message>
</context>
<context>
    <name>lost</name>
    <message>
        <source>%1 does not survive %2</source>
        <translation>%1 在“%2”时不会保留</translation>
    </message>
</context>
<context>
    <name>lost-members</name>
    <message>
        <source>Each member has to pass the same filter, and these do not: %1.</source>
        <translation>每个成员都必须通过同一过滤器，以下成员未通过：%1。</translation>
    </message>
</context>
<context>
    <name>macro-in-skipped-block</name>
    <message>
        <source>A reflection macro in an #if that UnrealHeaderTool skips</source>
        <translation>反射宏位于 UnrealHeaderTool 会跳过的 #if 中</translation>
    </message>
    <message>
        <source>This %1 is not reflected: UnrealHeaderTool skips this branch of #%2 (line %3).</source>
        <translation>此 %1 不会被反射：UnrealHeaderTool 会跳过 #%2（第 %3 行）的这个分支。</translation>
    </message>
</context>
<context>
    <name>malformed-redirect</name>
    <message>
        <source>The engine ignores this redirect. %1</source>
        <translation>引擎会忽略此重定向。%1</translation>
    </message>
    <message>
        <source>This redirect cannot work: the engine knows %1 as %2, without its prefix letter.</source>
        <translation>此重定向无法生效：%1 在引擎中名为 %2，不带前缀字母。</translation>
    </message>
    <message>
        <source>A redirect that the engine ignores</source>
        <translation>被引擎忽略的重定向</translation>
    </message>
</context>
<context>
    <name>malformed-specifier</name>
    <message>
        <source>The specifier list is malformed near %1. Is a comma or a pair of quotes missing?</source>
        <translation>说明符列表在 %1 附近格式有误。是否缺少逗号或一对引号？</translation>
    </message>
</context>
<context>
    <name>may-replicate</name>
    <message>
        <source>It is not known whether %1 reaches clients</source>
        <translation>无法确定 %1 是否会到达客户端</translation>
    </message>
</context>
<context>
    <name>may-start-replicating</name>
    <message>
        <source>%1 replicates only once %2 turns that on. Check that it runs on the server.</source>
        <translation>只有在 %2 开启后，%1 才会进行网络复制。请确认它在服务器上运行。</translation>
    </message>
</context>
<context>
    <name>may-stop-replicating</name>
    <message>
        <source>%1 can turn replication off.</source>
        <translation>%1 可能关闭网络复制。</translation>
    </message>
</context>
<context>
    <name>maybe-animatable</name>
    <message>
        <source>It is not known whether %1 is animatable</source>
        <translation>无法确定 %1 能否制作动画</translation>
    </message>
</context>
<context>
    <name>maybe-config</name>
    <message>
        <source>It is not known whether %1 is loaded from an .ini file</source>
        <translation>无法确定 %1 是否从 .ini 文件加载</translation>
    </message>
</context>
<context>
    <name>maybe-editable-in-defaults</name>
    <message>
        <source>%1 may or may not be editable in Class Defaults</source>
        <translation>%1 不一定可在类默认值中编辑</translation>
    </message>
</context>
<context>
    <name>maybe-editable-on-instance</name>
    <message>
        <source>%1 may or may not be editable on a placed instance</source>
        <translation>%1 不一定可在已放置的实例上编辑</translation>
    </message>
</context>
<context>
    <name>maybe-events</name>
    <message>
        <source>It is not known whether %1 gets Events (+) buttons</source>
        <translation>无法确定 %1 是否有事件（+）按钮</translation>
    </message>
</context>
<context>
    <name>maybe-native-component</name>
    <message>
        <source>Blueprints cannot see %1, so it can be selected only in the Components panel, and only if the constructor creates it. That was not seen: read the constructor and what it calls.</source>
        <translation>蓝图看不到 %1，因此只有当构造函数创建了它时，才能在组件面板中选中它。未发现这样的创建：请查看构造函数及其调用的代码。</translation>
    </message>
</context>
<context>
    <name>maybe-readable</name>
    <message>
        <source>It is not known whether graphs can read %1</source>
        <translation>无法确定图表能否读取 %1</translation>
    </message>
</context>
<context>
    <name>maybe-settable</name>
    <message>
        <source>It is not known whether graphs can set %1</source>
        <translation>无法确定图表能否设置 %1</translation>
    </message>
</context>
<context>
    <name>maybe-survives</name>
    <message>
        <source>It is not known whether %1 survives %2</source>
        <translation>无法确定 %1 在“%2”时是否保留</translation>
    </message>
</context>
<context>
    <name>mechanism</name>
    <message>
        <source>Saving writes the object to a persistent binary archive.</source>
        <translation>保存会将对象写入持久二进制归档。</translation>
    </message>
    <message>
        <source>Cooking saves the object without its editor-only data.</source>
        <translation>烘焙会保存对象，但不含其仅编辑器数据。</translation>
    </message>
    <message>
        <source>SaveGameToSlot uses a persistent binary archive. It does not set ArIsSaveGame, so the SaveGame flag plays no part.</source>
        <translation>SaveGameToSlot 使用持久二进制归档。它不设置 ArIsSaveGame，因此 SaveGame 标志不起作用。</translation>
    </message>
    <message>
        <source>An archive with ArIsSaveGame writes only SaveGame properties. It is taken to be persistent; one that is not also writes Transient ones.</source>
        <translation>带 ArIsSaveGame 的归档只写入 SaveGame 属性。此处假定它是持久归档；非持久归档还会写入其中的 Transient 属性。</translation>
    </message>
    <message>
        <source>Duplication passes the object through a persistent binary archive with PPF_Duplicate. Components added in a Blueprint are made this way too.</source>
        <translation>复制时，对象会经过带 PPF_Duplicate 的持久二进制归档。在蓝图中添加的组件也是这样创建的。</translation>
    </message>
    <message>
        <source>Play In Editor duplicates the world through a persistent binary archive with PPF_DuplicateForPIE.</source>
        <translation>在编辑器中运行（PIE）会通过带 PPF_DuplicateForPIE 的持久二进制归档复制世界。</translation>
    </message>
    <message>
        <source>Copying an actor, and duplicating one in a level, export it as text with PPF_Copy.</source>
        <translation>拷贝 Actor 或在关卡中复制 Actor 时，会以 PPF_Copy 将其导出为文本。</translation>
    </message>
    <message>
        <source>A T3D export writes the object as text, without PPF_Copy.</source>
        <translation>T3D 导出会将对象写为文本，不带 PPF_Copy。</translation>
    </message>
    <message>
        <source>Undo records the object in a binary archive that is not persistent. The object needs RF_Transactional.</source>
        <translation>撤销功能将对象记录在非持久的二进制归档中。对象需要带有 RF_Transactional。</translation>
    </message>
    <message>
        <source>Class Defaults are saved like an asset, except that Transient values are kept.</source>
        <translation>类默认值的保存方式与资产相同，但会保留 Transient 值。</translation>
    </message>
    <message>
        <source>Spawning from a template copies each property in memory, with no archive between.</source>
        <translation>从模板生成时，会在内存中拷贝每个属性，不经过归档。</translation>
    </message>
    <message>
        <source>Moving or editing a placed actor makes the components of its Blueprint anew, and puts back some of their values.</source>
        <translation>移动或编辑已放置的 Actor 会重新创建其蓝图的组件，并恢复其中部分值。</translation>
    </message>
    <message>
        <source>Compiling a Blueprint makes the components of its placed actors anew, and puts back some of their values.</source>
        <translation>编译蓝图会重新创建其已放置 Actor 的组件，并恢复其中部分值。</translation>
    </message>
    <message>
        <source>Moving or editing a placed actor reruns its construction. The actor stays the same object.</source>
        <translation>移动或编辑已放置的 Actor 会重新运行其构造过程。Actor 仍是同一个对象。</translation>
    </message>
    <message>
        <source>Compiling a Blueprint replaces its instances and copies their values over. A placed actor then reruns its construction.</source>
        <translation>编译蓝图会替换其实例，并将值拷贝过去。已放置的 Actor 随后会重新运行构造过程。</translation>
    </message>
</context>
<context>
    <name>member-skipped</name>
    <message>
        <source>%1 is NotReplicated, so it is left out of its struct.</source>
        <translation>%1 是 NotReplicated，因此不随其结构体发送。</translation>
    </message>
</context>
<context>
    <name>member-travels</name>
    <message>
        <source>%1 is a UPROPERTY without NotReplicated, so it travels with its struct.</source>
        <translation>%1 是不带 NotReplicated 的 UPROPERTY，因此随其结构体发送。</translation>
    </message>
</context>
<context>
    <name>members-outside-type</name>
    <message>
        <source>These members are in no class. They are shown as members of %1, derived from UObject.</source>
        <translation>这些成员不属于任何类，现显示为 %1（派生自 UObject）的成员。</translation>
    </message>
</context>
<context>
    <name>merge-conflict</name>
    <message>
        <source>A merge conflict begins here. All its sides were read.</source>
        <translation>合并冲突从此处开始。冲突各方的内容均已读取。</translation>
    </message>
    <message>
        <source>A merge conflict begins here. Resolve it first.</source>
        <translation>合并冲突从此处开始。请先解决冲突。</translation>
    </message>
</context>
<context>
    <name>mirror-cycle</name>
    <message>
        <source>%1 refers to itself through its members. UnrealHeaderTool&apos;s walk would never end: break the cycle.</source>
        <translation>%1 通过其成员引用了自身。UnrealHeaderTool 的遍历将无法结束：请打破该循环。</translation>
    </message>
</context>
<context>
    <name>mirror-kind</name>
    <message>
        <source>native</source>
        <translation>原生</translation>
    </message>
    <message>
        <source>mirrored</source>
        <translation>有镜像</translation>
    </message>
    <message>
        <source>always accessible</source>
        <translation>始终可访问</translation>
    </message>
    <message>
        <source>function</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>未知</translation>
    </message>
</context>
<context>
    <name>mirror-missing-type</name>
    <message>
        <source>%1 was not found, and may be or lead to a noexport struct. Open the plugin or engine that declares it.</source>
        <translation>未找到 %1，它可能是 noexport 结构体，或间接包含此类结构体。请打开声明它的插件或引擎。</translation>
    </message>
</context>
<context>
    <name>mirror-offsets</name>
    <message>
        <source>%1 is not a UPROPERTY and is left out of the mirror of %2, so the members after it get wrong offsets.</source>
        <translation>%1 不是 UPROPERTY，不会出现在 %2 的镜像中，因此其后成员的偏移会出错。</translation>
    </message>
</context>
<context>
    <name>mirror-order</name>
    <message>
        <source>A struct comes before those that use it; unrelated members come out in reverse order.</source>
        <translation>结构体排在使用它的结构体之前；互不相关的成员按逆序输出。</translation>
    </message>
</context>
<context>
    <name>mirror-reached</name>
    <message>
        <source>%1 is noexport and is reached through the %2, so it is mirrored.</source>
        <translation>%1 是 noexport，且可经由%2到达，因此会生成镜像。</translation>
    </message>
</context>
<context>
    <name>mirror-text</name>
    <message>
        <source>UnrealHeaderTool writes:</source>
        <translation>UnrealHeaderTool 写出：</translation>
    </message>
</context>
<context>
    <name>mirror-too-deep</name>
    <message>
        <source>The structs are nested over 256 deep at %1, and were not followed further.</source>
        <translation>结构体在 %1 处嵌套超过 256 层，未继续遍历。</translation>
    </message>
</context>
<context>
    <name>mirrored-root</name>
    <message>
        <source>%1 is noexport, so UnrealHeaderTool takes its layout from a stand-in struct, a mirror.</source>
        <translation>%1 是 noexport，因此 UnrealHeaderTool 从一个替身结构体（即镜像）获取其布局。</translation>
    </message>
</context>
<context>
    <name>mirrors</name>
    <message>
        <source>The mirrors for %1 are not fully known</source>
        <translation>%1 的镜像无法完全确定</translation>
    </message>
    <message>
        <source>UnrealHeaderTool emits no mirror for %1</source>
        <translation>UnrealHeaderTool 不为 %1 生成镜像</translation>
    </message>
    <message>
        <source>UnrealHeaderTool emits one mirror for %1</source>
        <translation>UnrealHeaderTool 为 %1 生成 1 个镜像</translation>
    </message>
    <message>
        <source>UnrealHeaderTool emits %2 mirrors for %1</source>
        <translation>UnrealHeaderTool 为 %1 生成 %2 个镜像</translation>
    </message>
</context>
<context>
    <name>misplaced-specifier</name>
    <message>
        <source>UnrealHeaderTool allows NotReplicated only on a struct member. Remove it: without Replicated, %1 is not replicated anyway.</source>
        <translation>UnrealHeaderTool 只允许在结构体成员上使用 NotReplicated。请将其移除：没有 Replicated，%1 本来就不参与网络复制。</translation>
    </message>
    <message>
        <source>UnrealHeaderTool rejects %1 on a struct member. Put it on the property that holds %2, whose members then all replicate.</source>
        <translation>UnrealHeaderTool 不允许在结构体成员上使用 %1。请将其加在持有 %2 的属性上，这样所有成员都会参与网络复制。</translation>
    </message>
    <message>
        <source>UnrealHeaderTool rejects %1 on a struct member. Remove it, or put it on the property that holds %2.</source>
        <translation>UnrealHeaderTool 不允许在结构体成员上使用 %1。请将其移除，或加在持有 %2 的属性上。</translation>
    </message>
    <message>
        <source>A class specifier in a struct, or the reverse</source>
        <translation>类专用的说明符用在了结构体中，或反之</translation>
    </message>
</context>
<context>
    <name>missing-bone</name>
    <message>
        <source>The socket %1 is on the bone %2, which the mesh lacks. The result is the component&apos;s transform, and the socket&apos;s offset is dropped.</source>
        <translation>插槽 %1 位于骨骼 %2 上，但网格体没有该骨骼。结果为组件的变换，插槽的偏移被丢弃。</translation>
    </message>
</context>
<context>
    <name>missing-brace</name>
    <message>
        <source>An opening brace should follow the name and the base classes of %1.</source>
        <translation>%1 的名称和基类之后应有左花括号。</translation>
    </message>
</context>
<context>
    <name>missing-category</name>
    <message>
        <source>%1 is exposed but has no Category, so the build fails once the plugin is packaged or installed in the engine. Add Category=&quot;...&quot;.</source>
        <translation>%1 已公开但没有 Category，因此插件一旦打包或安装到引擎中就会编译失败。请添加 Category=&quot;...&quot;。</translation>
    </message>
    <message>
        <source>An exposed property or function of a plugin without a Category</source>
        <translation>插件公开的属性或函数没有 Category</translation>
    </message>
</context>
<context>
    <name>missing-function</name>
    <message>
        <source>%1 names %2, but %3 has no UFUNCTION of that name, so UnrealHeaderTool rejects it. Declare %2 with UFUNCTION() before it.</source>
        <translation>%1 指定了 %2，但 %3 没有该名称的 UFUNCTION，因此 UnrealHeaderTool 会报错。请在 %2 的声明前加上 UFUNCTION()。</translation>
    </message>
</context>
<context>
    <name>missing-parent</name>
    <message>
        <source>It is not known %1: %2, the parent of %3, was not found. Open the plugin or engine that declares it.</source>
        <translation>无法确定 %1：未找到 %3 的父类 %2。请打开声明它的插件或引擎。</translation>
    </message>
</context>
<context>
    <name>missing-path</name>
    <message>
        <source>%1 is neither a folder nor an ordinary file.</source>
        <translation>%1 既不是文件夹，也不是普通文件。</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 不存在。</translation>
    </message>
</context>
<context>
    <name>missing-semicolon</name>
    <message>
        <source>A semicolon is missing after %1.</source>
        <translation>%1 之后缺少分号。</translation>
    </message>
</context>
<context>
    <name>missing-type</name>
    <message>
        <source>The type %1 was not found. Open the plugin or engine that declares it.</source>
        <translation>未找到类型 %1。请打开声明它的插件或引擎。</translation>
    </message>
</context>
<context>
    <name>misspelt-field</name>
    <message>
        <source>%1: unknown field. Did you mean %2?</source>
        <translation>%1：未知字段。是否指 %2？</translation>
    </message>
</context>
<context>
    <name>misspelt-socket</name>
    <message>
        <source>No socket or bone is called %1, so the result is the component&apos;s own transform. Did you mean %2?</source>
        <translation>没有名为 %1 的插槽或骨骼，因此结果为组件自身的变换。是否指 %2？</translation>
    </message>
</context>
<context>
    <name>mistyped-command</name>
    <message>
        <source>&quot;%1&quot; is no command. Did you mean %2?</source>
        <translation>“%1”不是命令。是否指 %2？</translation>
    </message>
</context>
<context>
    <name>mistyped-search-flag</name>
    <message>
        <source>flag:%1 is not known. Did you mean flag:%2?</source>
        <translation>无法识别 flag:%1。是否指 flag:%2？</translation>
    </message>
</context>
<context>
    <name>mistyped-search-state</name>
    <message>
        <source>is:%1 is not known. Did you mean is:%2?</source>
        <translation>无法识别 is:%1。是否指 is:%2？</translation>
    </message>
</context>
<context>
    <name>moment</name>
    <message>
        <source>Constructor</source>
        <translation>构造函数</translation>
    </message>
    <message>
        <source>Values set in the level, on spawn or before FinishSpawning</source>
        <translation>在关卡中、生成时或 FinishSpawning 之前设置的值</translation>
    </message>
    <message>
        <source>Blueprint components, then the Construction Script</source>
        <translation>蓝图组件，然后是构造脚本</translation>
    </message>
    <message>
        <source>Designer and BindWidget variables are assigned</source>
        <translation>为设计器变量和 BindWidget 变量赋值</translation>
    </message>
    <message>
        <source>Your call of BindDynamicDelegates: the variable must be set by now</source>
        <translation>你对 BindDynamicDelegates 的调用：此时变量必须已设置</translation>
    </message>
    <message>
        <source>Binding: the variable must be set by now</source>
        <translation>绑定：此时变量必须已设置</translation>
    </message>
    <message>
        <source>C++ OnConstruction</source>
        <translation>C++ OnConstruction</translation>
    </message>
    <message>
        <source>PostInitializeComponents, BeginPlay and replication</source>
        <translation>PostInitializeComponents、BeginPlay 和网络复制</translation>
    </message>
    <message>
        <source>OnInitialized</source>
        <translation>OnInitialized</translation>
    </message>
    <message>
        <source>Expose on Spawn pins, PreConstruct and Construct</source>
        <translation>“生成时公开”引脚、PreConstruct 和 Construct</translation>
    </message>
    <message>
        <source>Any later assignment, unless you bind again</source>
        <translation>此后的任何赋值，除非重新绑定</translation>
    </message>
</context>
<context>
    <name>more-problems</name>
    <message>
        <source>Further problems in reading: %1. `propscope-cli check` lists them all.</source>
        <translation>读取时的其他问题：%1。`propscope-cli check` 会全部列出。</translation>
    </message>
</context>
<context>
    <name>more-variables</name>
    <message>
        <source>%1 more variables refer to this class.</source>
        <translation>另有 %1 个变量引用此类。</translation>
    </message>
</context>
<context>
    <name>moved</name>
    <message>
        <source>%1 moved from the module %2 to %3</source>
        <translation>%1 从模块 %2 移到了 %3</translation>
    </message>
</context>
<context>
    <name>name-case</name>
    <message>
        <source>Names ignore case, so %1 finds %2.</source>
        <translation>名称不区分大小写，因此 %1 会匹配到 %2。</translation>
    </message>
</context>
<context>
    <name>name-clash</name>
    <message>
        <source>%1 and %2 are both called %3 in the engine, which drops their prefixes, so UnrealHeaderTool rejects them. Rename one.</source>
        <translation>引擎会去掉前缀，%1 和 %2 在引擎中都叫 %3，因此 UnrealHeaderTool 会报错。请重命名其中之一。</translation>
    </message>
    <message>
        <source>%1 is declared twice, and UnrealHeaderTool allows a name once in all the modules of a build. Rename one.</source>
        <translation>%1 声明了两次，而 UnrealHeaderTool 要求名称在一次构建的所有模块中唯一。请重命名其中之一。</translation>
    </message>
    <message>
        <source>Two types with one engine name</source>
        <translation>两个类型在引擎中同名</translation>
    </message>
</context>
<context>
    <name>name-is-bone</name>
    <message>
        <source>No socket is called %1, but a bone is.</source>
        <translation>没有名为 %1 的插槽，但有同名骨骼。</translation>
    </message>
</context>
<context>
    <name>name-without-component</name>
    <message>
        <source>SourceSocketName is set, but there is no component to ask.</source>
        <translation>已设置 SourceSocketName，但没有可查询的组件。</translation>
    </message>
</context>
<context>
    <name>native-component</name>
    <message>
        <source>The constructor creates the component %1, so it can be selected in the Components panel.</source>
        <translation>构造函数创建了组件 %1，因此可在“组件”面板中选中它。</translation>
    </message>
</context>
<context>
    <name>native-components</name>
    <message>
        <source>This is for a component added in a Blueprint. One that a C++ constructor makes, or that is added to the placed actor, keeps the value through reruns.</source>
        <translation>这适用于在蓝图中添加的组件。由 C++ 构造函数创建或添加到已放置 Actor 上的组件，在重新构造时会保留该值。</translation>
    </message>
</context>
<context>
    <name>native-root</name>
    <message>
        <source>%1 is a native struct, without noexport. It gets no mirror, and its members are not visited.</source>
        <translation>%1 是不带 noexport 的原生结构体。它没有镜像，其成员也不会被遍历。</translation>
    </message>
</context>
<context>
    <name>native-struct-node</name>
    <message>
        <source>%1 replaces the usual node of %2. Look at its pins.</source>
        <translation>%1 取代了 %2 的常规节点。请查看其引脚。</translation>
    </message>
    <message>
        <source>%1 shows no member to graphs, but native Make and Break functions may stand in. Look at their pins.</source>
        <translation>%1 不向图表公开任何成员，但可能有原生的 Make 和 Break 函数代替。请查看它们的引脚。</translation>
    </message>
</context>
<context>
    <name>negative-scale</name>
    <message>
        <source>A scale is negative, so the rotation is taken from matrices. A zero scale there loses the rotation.</source>
        <translation>存在负缩放，因此旋转由矩阵求得。此时若缩放为零，旋转会丢失。</translation>
    </message>
</context>
<context>
    <name>nesting-too-deep</name>
    <message>
        <source>The file was not read: brackets, types or #if blocks are nested more than %1 deep.</source>
        <translation>未读取该文件：括号、类型或 #if 块嵌套超过 %1 层。</translation>
    </message>
</context>
<context>
    <name>net-not-sent</name>
    <message>
        <source>Not sent: %1.</source>
        <translation>不发送：%1。</translation>
    </message>
</context>
<context>
    <name>net-references</name>
    <message>
        <source>A reference travels, not a position. Each machine resolves it against its own actor or pose, and gets the identity if the reference does not arrive.</source>
        <translation>传输的是引用而非位置。每台机器根据本地的 Actor 或姿势进行解析；若引用未送达，则得到单位变换。</translation>
    </message>
</context>
<context>
    <name>net-sent</name>
    <message>
        <source>Sent: %1.</source>
        <translation>发送：%1。</translation>
    </message>
</context>
<context>
    <name>net-serializer</name>
    <message>
        <source>Decided by custom code: %1 has %2, so its own function chooses what is sent. Read that function.</source>
        <translation>由自定义代码决定：%1 有 %2，因此由它自己的函数选择发送的内容。请查看该函数。</translation>
    </message>
</context>
<context>
    <name>new-rule</name>
    <message>
        <source>Under the rule of UE 5.3:</source>
        <translation>按 UE 5.3 的规则：</translation>
    </message>
</context>
<context>
    <name>newer-report</name>
    <message>
        <source>This report has format version %1, and this Propscope reads up to version %2. Use a newer Propscope.</source>
        <translation>此报告的格式版本为 %1，而当前 Propscope 最高支持版本 %2。请使用更新的 Propscope。</translation>
    </message>
</context>
<context>
    <name>no-animatable-members</name>
    <message>
        <source>None of its own members is animatable. Select one to see how it could be.</source>
        <translation>它自身的成员都不可制作动画。选择一个成员可查看如何实现。</translation>
    </message>
</context>
<context>
    <name>no-changes</name>
    <message>
        <source>No change in behaviour.</source>
        <translation>行为没有变化。</translation>
    </message>
</context>
<context>
    <name>no-code</name>
    <message>
        <source>No .cpp file was read, so the factory or compiler for %1 could not be looked for. Open the whole project.</source>
        <translation>未读取任何 .cpp 文件，因此无法查找 %1 的工厂或编译器。请打开整个项目。</translation>
    </message>
</context>
<context>
    <name>no-code-binds</name>
    <message>
        <source>No .cpp file was read, so a call of BindDynamicDelegates could not be looked for. Open the whole project.</source>
        <translation>未读取任何 .cpp 文件，因此无法查找对 BindDynamicDelegates 的调用。请打开整个项目。</translation>
    </message>
</context>
<context>
    <name>no-container-track</name>
    <message>
        <source>Sequencer never animates a TMap or a TSet, or anything inside one.</source>
        <translation>Sequencer 从不为 TMap、TSet 或其中的任何内容制作动画。</translation>
    </message>
</context>
<context>
    <name>no-delegate-metadata</name>
    <message>
        <source>The source of %1 has no metadata, so HideInDetailPanel is taken as absent.</source>
        <translation>%1 的来源不含元数据，因此视为没有 HideInDetailPanel。</translation>
    </message>
</context>
<context>
    <name>no-delegates</name>
    <message>
        <source>%1 has no delegate that gets a button. The declared class counts, not the class of the object that it holds.</source>
        <translation>%1 没有可获得按钮的委托。以声明的类为准，而非所持对象的实际类。</translation>
    </message>
</context>
<context>
    <name>no-edit-flag</name>
    <message>
        <source>%1 is not an editable variable, so Details has no row for it.</source>
        <translation>%1 不是可编辑的变量，因此细节面板中没有它的行。</translation>
    </message>
    <message>
        <source>%1 has no Edit or Visible specifier, so Details has no row for it.</source>
        <translation>%1 没有 Edit 或 Visible 说明符，因此细节面板中没有它的行。</translation>
    </message>
</context>
<context>
    <name>no-event-graph</name>
    <message>
        <source>%1 is an interface, a library or a const Blueprint, which has no event graph.</source>
        <translation>%1 是接口、库或常量蓝图，没有事件图表。</translation>
    </message>
</context>
<context>
    <name>no-events</name>
    <message>
        <source>%1 gets no Events (+) buttons</source>
        <translation>%1 没有事件（+）按钮</translation>
    </message>
</context>
<context>
    <name>no-filter</name>
    <message>
        <source>%1 has SaveGame, as has all that holds it, and no other flag stops it.</source>
        <translation>%1 及持有它的各级属性都带有 SaveGame，且没有其他标志阻止它。</translation>
    </message>
    <message>
        <source>No flag stops %1 there.</source>
        <translation>此处没有标志阻止 %1。</translation>
    </message>
</context>
<context>
    <name>no-fix</name>
    <message>
        <source>There is no fix for %1 of %2, whose answer is &quot;%3&quot;. `propscope-cli explain` gives the reasons.</source>
        <translation>%2 的 %1 没有可用的修复，其答案为“%3”。`propscope-cli explain` 会给出原因。</translation>
    </message>
    <message>
        <source>%1 has no finding with a fix about %2.</source>
        <translation>%1 没有关于 %2 且可修复的检查结果。</translation>
    </message>
</context>
<context>
    <name>no-flags</name>
    <message>
        <source>Give flag names, such as CPF_Edit | CPF_Interp, or a number.</source>
        <translation>请提供标志名称（如 CPF_Edit | CPF_Interp）或数字。</translation>
    </message>
</context>
<context>
    <name>no-interp</name>
    <message>
        <source>%1 does not have Expose to Cinematics ticked.</source>
        <translation>%1 未勾选“公开到过场动画”。</translation>
    </message>
    <message>
        <source>%1 does not have the Interp flag.</source>
        <translation>%1 没有 Interp 标志。</translation>
    </message>
</context>
<context>
    <name>no-metadata</name>
    <message>
        <source>This source (%1) has no metadata. DeprecatedProperty, SequencerHideProperty or HideFunctions could still block an Interp property.</source>
        <translation>此来源（%1）不含元数据。DeprecatedProperty、SequencerHideProperty 或 HideFunctions 仍可能屏蔽 Interp 属性。</translation>
    </message>
</context>
<context>
    <name>no-notify</name>
    <message>
        <source>It has no RepNotify, so nothing runs on a client when the value arrives.</source>
        <translation>它没有 RepNotify，因此值到达时客户端不会运行任何内容。</translation>
    </message>
</context>
<context>
    <name>no-path</name>
    <message>
        <source>No folder or file was given.</source>
        <translation>未指定文件夹或文件。</translation>
    </message>
</context>
<context>
    <name>no-replicated-holder</name>
    <message>
        <source>A struct is sent with the property that holds it, and no replicated property of the project holds a %1.</source>
        <translation>结构体随持有它的属性一起发送，而项目中没有参与网络复制的属性持有 %1。</translation>
    </message>
</context>
<context>
    <name>no-setter</name>
    <message>
        <source>%1 has no reflected function named %2.</source>
        <translation>%1 没有名为 %2 的反射函数。</translation>
    </message>
    <message>
        <source>%1 has no function named %2.</source>
        <translation>%1 没有名为 %2 的函数。</translation>
    </message>
</context>
<context>
    <name>no-socket-name</name>
    <message>
        <source>SourceSocketName is None, so the result is the component&apos;s own transform.</source>
        <translation>SourceSocketName 为 None，因此结果为组件自身的变换。</translation>
    </message>
</context>
<context>
    <name>no-struct-track</name>
    <message>
        <source>%1 has no built-in track, so Interp on the struct itself achieves nothing. Each member is judged by itself.</source>
        <translation>%1 没有内置轨道，因此结构体本身的 Interp 不起作用。各成员单独判定。</translation>
    </message>
</context>
<context>
    <name>no-such-fix</name>
    <message>
        <source>There is no fix %1 for %2 of %3. The last is number %4.</source>
        <translation>%3 的 %2 没有第 %1 个修复。最后一个的编号是 %4。</translation>
    </message>
</context>
<context>
    <name>no-track</name>
    <message>
        <source>%1 has no built-in track.</source>
        <translation>%1 没有内置轨道。</translation>
    </message>
</context>
<context>
    <name>no-track-yet</name>
    <message>
        <source>%1 has no built-in track in UE %2. It has one by %3.</source>
        <translation>%1 在 UE %2 中没有内置轨道，到 %3 已有。</translation>
    </message>
</context>
<context>
    <name>nobody-binds</name>
    <message>
        <source>Nothing calls BindDynamicDelegates for %1, and the engine does so only for actors and widgets.</source>
        <translation>没有代码为 %1 调用 BindDynamicDelegates，而引擎只为 Actor 和控件调用它。</translation>
    </message>
</context>
<context>
    <name>node-input-needs-pin</name>
    <message>
        <source>First let the node show a pin for %1: add meta = (PinHiddenByDefault) to its UPROPERTY, and rebuild.</source>
        <translation>请先让节点显示 %1 的引脚：在其 UPROPERTY 中添加 meta = (PinHiddenByDefault)，然后重新构建。</translation>
    </message>
</context>
<context>
    <name>node-member-needs-pin</name>
    <message>
        <source>A Make node has a pin for %1 only if it, and each struct member above it, is BlueprintReadWrite in a BlueprintType struct. See to that first.</source>
        <translation>只有当 %1 及其上层的每个结构体成员都是 BlueprintType 结构体中的 BlueprintReadWrite 成员时，Make 节点才有它的引脚。请先满足这一点。</translation>
    </message>
</context>
<context>
    <name>noexport-cycle</name>
    <message>
        <source>The noexport struct %1 leads back to itself through its %2, so UnrealHeaderTool&apos;s search for mirrors would never end. Break the cycle, or remove noexport from one of its structs.</source>
        <translation>noexport 结构体 %1 经由其%2又回到自身，因此 UnrealHeaderTool 对镜像的查找将无法结束。请打破该循环，或移除其中某个结构体的 noexport。</translation>
    </message>
    <message>
        <source>A cycle of noexport structs</source>
        <translation>noexport 结构体形成循环</translation>
    </message>
</context>
<context>
    <name>not-a-finding</name>
    <message>
        <source>%1 is a mistake in the settings, and can only be mended there.</source>
        <translation>%1 是设置中的错误，只能在设置中改正。</translation>
    </message>
</context>
<context>
    <name>not-a-node-input</name>
    <message>
        <source>%1 is no input of the node, so no pin can drive it. Look for the editable setting that it is worked out from.</source>
        <translation>%1 不是该节点的输入，因此没有引脚能驱动它。请查找用于算出它的可编辑设置。</translation>
    </message>
</context>
<context>
    <name>not-a-number</name>
    <message>
        <source>%1: &quot;%2&quot; is not a number.</source>
        <translation>%1：“%2”不是数字。</translation>
    </message>
</context>
<context>
    <name>not-a-property</name>
    <message>
        <source>%1 is not a UPROPERTY, so the engine cannot see it.</source>
        <translation>%1 不是 UPROPERTY，因此对引擎不可见。</translation>
    </message>
</context>
<context>
    <name>not-a-reference</name>
    <message>
        <source>The type of %1 is %2, not an object reference or a multicast delegate, so it has no events.</source>
        <translation>%1 的类型是 %2，不是对象引用或多播委托，因此没有事件。</translation>
    </message>
</context>
<context>
    <name>not-a-report</name>
    <message>
        <source>This JSON is not a report from `propscope-cli report`.</source>
        <translation>此 JSON 不是 `propscope-cli report` 生成的报告。</translation>
    </message>
</context>
<context>
    <name>not-a-save-game</name>
    <message>
        <source>SaveGameToSlot takes only a USaveGame, and %1 is none. Copy the value into a property of your USaveGame class, or write the object to a SaveGame archive of your own.</source>
        <translation>SaveGameToSlot 只接受 USaveGame，而 %1 不是。请将该值拷贝到你的 USaveGame 类的属性中，或将对象写入你自己的 SaveGame 归档。</translation>
    </message>
</context>
<context>
    <name>not-a-scene</name>
    <message>
        <source>This is not a scene: it begins with &quot;%1&quot; and not with a JSON object.</source>
        <translation>这不是场景：它以“%1”开头，而不是 JSON 对象。</translation>
    </message>
</context>
<context>
    <name>not-a-transform</name>
    <message>
        <source>%1: &quot;%2&quot; is not a transform. Expected text such as (X=1,Y=2,Z=3) or 0,0,500|10,20,30|1,1,1.</source>
        <translation>%1：“%2”不是变换。应为 (X=1,Y=2,Z=3) 或 0,0,500|10,20,30|1,1,1 这样的文本。</translation>
    </message>
</context>
<context>
    <name>not-an-engine</name>
    <message>
        <source>%1 is not an Unreal Engine folder: it has no Engine/Source/Runtime.</source>
        <translation>%1 不是虚幻引擎文件夹：其中没有 Engine/Source/Runtime。</translation>
    </message>
</context>
<context>
    <name>not-animatable</name>
    <message>
        <source>%1 is not animatable</source>
        <translation>%1 不可制作动画</translation>
    </message>
    <message>
        <source>%1 is a component: animate its properties</source>
        <translation>%1 是组件：请为其属性制作动画</translation>
    </message>
</context>
<context>
    <name>not-assignable</name>
    <message>
        <source>%1 is only BlueprintCallable. A button needs BlueprintAssignable.</source>
        <translation>%1 只是 BlueprintCallable。按钮需要 BlueprintAssignable。</translation>
    </message>
    <message>
        <source>%1 is not BlueprintAssignable.</source>
        <translation>%1 不是 BlueprintAssignable。</translation>
    </message>
</context>
<context>
    <name>not-bindable</name>
    <message>
        <source>No menu in Sequencer offers a %1: it binds only actors, components, anim instances and widgets. No specifier changes that.</source>
        <translation>Sequencer 的菜单均不提供 %1：它只绑定 Actor、组件、动画实例和控件。任何说明符都无法改变这一点。</translation>
    </message>
</context>
<context>
    <name>not-blueprint-visible</name>
    <message>
        <source>%1 is not visible to graphs.</source>
        <translation>%1 对图表不可见。</translation>
    </message>
    <message>
        <source>%1 has neither BlueprintReadOnly nor BlueprintReadWrite.</source>
        <translation>%1 既没有 BlueprintReadOnly 也没有 BlueprintReadWrite。</translation>
    </message>
</context>
<context>
    <name>not-cached</name>
    <message>
        <source>%1 is not shown in Details, so its value is not put back.</source>
        <translation>%1 不显示在细节面板中，因此其值不会恢复。</translation>
    </message>
    <message>
        <source>%1 is Transient, so its value is not put back.</source>
        <translation>%1 是 Transient，因此其值不会恢复。</translation>
    </message>
    <message>
        <source>%1 is deprecated, so its value is not put back.</source>
        <translation>%1 已废弃，因此其值不会恢复。</translation>
    </message>
    <message>
        <source>%1 is a multicast delegate, so its bindings are not put back.</source>
        <translation>%1 是多播委托，因此其绑定不会恢复。</translation>
    </message>
</context>
<context>
    <name>not-compiled</name>
    <message>
        <source>The Blueprint was saved without being compiled, so these are the flags as declared. Compile and save it.</source>
        <translation>该蓝图未经编译就已保存，因此这些是声明时的标志。请编译并保存。</translation>
    </message>
</context>
<context>
    <name>not-copied</name>
    <message>
        <source>%1 is deprecated, and such a value is copied only for Class Defaults.</source>
        <translation>%1 已废弃，这样的值只会为类默认值拷贝。</translation>
    </message>
    <message>
        <source>%1 is SkipSerialization, so it is not copied to the new object.</source>
        <translation>%1 是 SkipSerialization，因此不会拷贝到新对象。</translation>
    </message>
</context>
<context>
    <name>not-editable</name>
    <message>
        <source>A setter would not be enough: %1 has no Edit or Visible specifier.</source>
        <translation>仅有 setter 还不够：%1 没有 Edit 或 Visible 说明符。</translation>
    </message>
</context>
<context>
    <name>not-editable-in-defaults</name>
    <message>
        <source>%1 cannot be edited in Class Defaults</source>
        <translation>%1 不可在类默认值中编辑</translation>
    </message>
</context>
<context>
    <name>not-editable-on-instance</name>
    <message>
        <source>%1 cannot be edited on a placed instance</source>
        <translation>%1 不可在已放置的实例上编辑</translation>
    </message>
</context>
<context>
    <name>not-hard-reference</name>
    <message>
        <source>The type of %1 is %2. Only a single hard object reference, T* or TObjectPtr&lt;T&gt;, gets Events buttons.</source>
        <translation>%1 的类型是 %2。只有单个对象硬引用（T* 或 TObjectPtr&lt;T&gt;）才有事件按钮。</translation>
    </message>
</context>
<context>
    <name>not-in-level</name>
    <message>
        <source>A level holds no %1 to pick in Sequencer. Bind it from a graph while the game runs, with Set Binding on the Level Sequence Actor.</source>
        <translation>关卡中没有可在 Sequencer 中选择的 %1。请在游戏运行时，在图表中用关卡序列 Actor 的 Set Binding 绑定它。</translation>
    </message>
</context>
<context>
    <name>not-readable</name>
    <message>
        <source>Graphs cannot read %1</source>
        <translation>图表不能读取 %1</translation>
    </message>
</context>
<context>
    <name>not-rebuilt</name>
    <message>
        <source>A component that a C++ constructor makes stays the same object, and keeps everything.</source>
        <translation>由 C++ 构造函数创建的组件仍是同一个对象，所有内容都会保留。</translation>
    </message>
    <message>
        <source>%1 is neither an actor nor a component, so a rerun leaves it alone.</source>
        <translation>%1 既不是 Actor 也不是组件，因此重新构造不会影响它。</translation>
    </message>
</context>
<context>
    <name>not-registered</name>
    <message>
        <source>%1 would make the Blueprints of %2 with that class, but is never added to GetCompilers().</source>
        <translation>%1 本可用该类创建 %2 的蓝图，但它从未被添加到 GetCompilers()。</translation>
    </message>
</context>
<context>
    <name>not-replicated</name>
    <message>
        <source>The Replication of %1 is None.</source>
        <translation>%1 的“复制”（Replication）为“无”。</translation>
    </message>
    <message>
        <source>%1 has neither Replicated nor ReplicatedUsing.</source>
        <translation>%1 既没有 Replicated 也没有 ReplicatedUsing。</translation>
    </message>
</context>
<context>
    <name>not-reset</name>
    <message>
        <source>%1 is not a UPROPERTY, so construction does not reset it.</source>
        <translation>%1 不是 UPROPERTY，因此构造时不会重置它。</translation>
    </message>
    <message>
        <source>%1 is rewound, and keeps its initial seed.</source>
        <translation>%1 会回到起点，并保留其初始种子。</translation>
    </message>
    <message>
        <source>%1 belongs to a Level Blueprint, whose variables are not reset.</source>
        <translation>%1 属于关卡蓝图，其变量不会重置。</translation>
    </message>
    <message>
        <source>%1 is a delegate, and those are not reset.</source>
        <translation>%1 是委托，委托不会重置。</translation>
    </message>
    <message>
        <source>%1 holds a component or another instanced object, and those references are not reset.</source>
        <translation>%1 持有组件或其他实例化对象，这类引用不会重置。</translation>
    </message>
    <message>
        <source>%1 is shown on placed instances, so construction does not reset it.</source>
        <translation>%1 显示在已放置的实例上，因此构造时不会重置它。</translation>
    </message>
    <message>
        <source>Graphs cannot set %1, so construction does not reset it.</source>
        <translation>图表不能设置 %1，因此构造时不会重置它。</translation>
    </message>
</context>
<context>
    <name>not-restored</name>
    <message>
        <source>%1 %2 was changed, and could not be put back.</source>
        <translation>%1 %2 已被更改，且无法还原。</translation>
    </message>
</context>
<context>
    <name>not-selectable</name>
    <message>
        <source>Blueprints cannot see %1, so it cannot be selected in My Blueprint. It needs BlueprintReadOnly or BlueprintReadWrite.</source>
        <translation>%1 对蓝图不可见，因此无法在“我的蓝图”中选中。它需要 BlueprintReadOnly 或 BlueprintReadWrite。</translation>
    </message>
</context>
<context>
    <name>not-settable</name>
    <message>
        <source>Graphs cannot set %1</source>
        <translation>图表不能设置 %1</translation>
    </message>
</context>
<context>
    <name>not-tied</name>
    <message>
        <source>No factory or compiler makes the Blueprints of %1 with that class.</source>
        <translation>没有工厂或编译器用该类创建 %1 的蓝图。</translation>
    </message>
</context>
<context>
    <name>nothing-read</name>
    <message>
        <source>No Unreal code was found in %1: no header with a UCLASS, USTRUCT or UENUM, no Blueprint and no property dump.</source>
        <translation>在 %1 中未找到虚幻代码：没有含 UCLASS、USTRUCT 或 UENUM 的头文件，没有蓝图，也没有属性转储。</translation>
    </message>
    <message>
        <source>Nothing could be read from %1. %2</source>
        <translation>未能从 %1 读取任何内容。%2</translation>
    </message>
    <message>
        <source>Nothing could be read from %1. %2: %3</source>
        <translation>未能从 %1 读取任何内容。%2：%3</translation>
    </message>
</context>
<context>
    <name>notify</name>
    <message>
        <source>%1 runs on a client when a different value arrives. A Set node calls it too, also on the server.</source>
        <translation>收到不同的值时，%1 会在客户端运行。Set 节点也会调用它，在服务器上也是如此。</translation>
    </message>
    <message>
        <source>%1 runs on a client whenever a value arrives, even an equal one (REPNOTIFY_Always). It does not run on the server.</source>
        <translation>每当收到值时，%1 都会在客户端运行，即使值相同（REPNOTIFY_Always）。它不在服务器上运行。</translation>
    </message>
    <message>
        <source>%1 runs on a client when a different value arrives. It does not run on the server.</source>
        <translation>收到不同的值时，%1 会在客户端运行。它不在服务器上运行。</translation>
    </message>
    <message>
        <source>RepNotify</source>
        <translation>RepNotify</translation>
    </message>
</context>
<context>
    <name>null-source</name>
    <message>
        <source>%1 is null, so the result is the identity. The engine&apos;s comment calls LiteralTransform a fallback, but it never is one.</source>
        <translation>%1 为空，因此结果为单位变换。引擎注释称 LiteralTransform 是后备值，但实际从不回退到它。</translation>
    </message>
</context>
<context>
    <name>number-not-finite</name>
    <message>
        <source>%1: NaN and infinity are not allowed.</source>
        <translation>%1：不允许 NaN 和无穷大。</translation>
    </message>
</context>
<context>
    <name>number-too-large</name>
    <message>
        <source>%1: the number is too large; the limit is 1e15.</source>
        <translation>%1：数字过大；上限为 1e15。</translation>
    </message>
</context>
<context>
    <name>object-by-value</name>
    <message>
        <source>%1 holds the class %2 by value, which UnrealHeaderTool rejects. Make it a pointer.</source>
        <translation>%1 按值持有类 %2，UnrealHeaderTool 会报错。请改为指针。</translation>
    </message>
    <message>
        <source>A UObject held by value</source>
        <translation>按值持有的 UObject</translation>
    </message>
</context>
<context>
    <name>object-left-behind</name>
    <message>
        <source>%1 gives %2 an object flagged %3, which is left behind, so the reference arrives as null.</source>
        <translation>%1 为 %2 指定了带 %3 标志的对象，该对象不会被带上，因此引用会变为空。</translation>
    </message>
</context>
<context>
    <name>object-may-be-left</name>
    <message>
        <source>%1 gives %2 an object flagged %3, which is left behind. The reference survives only while it points to another.</source>
        <translation>%1 为 %2 指定了带 %3 标志的对象，该对象不会被带上。引用只有指向其他对象时才会保留。</translation>
    </message>
</context>
<context>
    <name>object-not-sent</name>
    <message>
        <source>%1 makes the object at run time and nothing sends it, so clients get null.</source>
        <translation>%1 在运行时创建该对象，但没有代码发送它，因此客户端得到空值。</translation>
    </message>
</context>
<context>
    <name>object-ptr-parameter</name>
    <message>
        <source>%1 takes or returns a TObjectPtr, which UnrealHeaderTool rejects in a UFUNCTION. Use a raw pointer.</source>
        <translation>%1 接受或返回 TObjectPtr，而 UnrealHeaderTool 不允许在 UFUNCTION 中这样做。请使用原始指针。</translation>
    </message>
    <message>
        <source>TObjectPtr in the signature of a UFUNCTION</source>
        <translation>UFUNCTION 的签名中含有 TObjectPtr</translation>
    </message>
</context>
<context>
    <name>object-without-uproperty</name>
    <message>
        <source>%1 points to a UObject but is not a UPROPERTY, so the garbage collector neither keeps the object nor clears the pointer, and a duplicate or PIE copy loses it. Add UPROPERTY(), or use TWeakObjectPtr.</source>
        <translation>%1 指向 UObject 但不是 UPROPERTY，因此垃圾回收器既不会保留该对象，也不会清空该指针，复制出的副本或 PIE 副本也会丢失它。请添加 UPROPERTY()，或使用 TWeakObjectPtr。</translation>
    </message>
    <message>
        <source>An object pointer without UPROPERTY</source>
        <translation>没有 UPROPERTY 的对象指针</translation>
    </message>
    <message>
        <source>%1 holds UObject pointers that the garbage collector neither keeps nor clears, and as it is declared it cannot simply become a UPROPERTY. Use TWeakObjectPtr, or TStrongObjectPtr to keep the objects.</source>
        <translation>%1 持有的 UObject 指针既不会被垃圾回收器保活，也不会被其清空，而按当前的声明方式，它无法直接改为 UPROPERTY。请使用 TWeakObjectPtr，或用 TStrongObjectPtr 保活对象。</translation>
    </message>
</context>
<context>
    <name>obstacle</name>
    <message>
        <source>Transient class</source>
        <translation>Transient 类</translation>
    </message>
    <message>
        <source>custom code</source>
        <translation>自定义代码</translation>
    </message>
    <message>
        <source>no UPROPERTY</source>
        <translation>无 UPROPERTY</translation>
    </message>
    <message>
        <source>no SaveGame</source>
        <translation>无 SaveGame</translation>
    </message>
    <message>
        <source>rewound</source>
        <translation>回到起点</translation>
    </message>
    <message>
        <source>reset by construction</source>
        <translation>构造时重置</translation>
    </message>
    <message>
        <source>Deprecated</source>
        <translation>已废弃</translation>
    </message>
    <message>
        <source>SkipSerialization</source>
        <translation>SkipSerialization</translation>
    </message>
    <message>
        <source>not editable</source>
        <translation>不可编辑</translation>
    </message>
    <message>
        <source>Transient</source>
        <translation>Transient</translation>
    </message>
    <message>
        <source>delegate</source>
        <translation>委托</translation>
    </message>
    <message>
        <source>RF_Transient</source>
        <translation>RF_Transient</translation>
    </message>
    <message>
        <source>RF_DuplicateTransient</source>
        <translation>RF_DuplicateTransient</translation>
    </message>
    <message>
        <source>RF_NonPIEDuplicateTransient</source>
        <translation>RF_NonPIEDuplicateTransient</translation>
    </message>
    <message>
        <source>RF_TextExportTransient</source>
        <translation>RF_TextExportTransient</translation>
    </message>
    <message>
        <source>no USaveGame</source>
        <translation>非 USaveGame</translation>
    </message>
</context>
<context>
    <name>offered-in-defaults</name>
    <message>
        <source>In the actor&apos;s own Class Defaults. That button adds an ordinary Bind node, which has to be executed.</source>
        <translation>在 Actor 自身的类默认值中。该按钮添加的是普通的绑定节点，必须执行后才生效。</translation>
    </message>
</context>
<context>
    <name>offered-in-designer</name>
    <message>
        <source>In the UMG Designer, on a widget of this class that is a variable, unless the class hides the delegate&apos;s category.</source>
        <translation>在 UMG 设计器中，位于已设为变量的此类控件上，除非该类隐藏了委托所在的类别。</translation>
    </message>
</context>
<context>
    <name>offered-on</name>
    <message>
        <source>Offered on %1.</source>
        <translation>在 %1 上提供。</translation>
    </message>
    <message>
        <source>Not offered, or not certainly, on %1: select it to see why.</source>
        <translation>在 %1 上不提供或无法确定：选中它可查看原因。</translation>
    </message>
</context>
<context>
    <name>offered-on-variables</name>
    <message>
        <source>In the details of a Blueprint&apos;s variable or component of type %1 or a subclass.</source>
        <translation>在类型为 %1 或其子类的蓝图变量或组件的细节面板中。</translation>
    </message>
</context>
<context>
    <name>offeredAt</name>
    <message>
        <source>Where it is offered</source>
        <translation>提供位置</translation>
    </message>
</context>
<context>
    <name>old-rule</name>
    <message>
        <source>Under the rule of UE 5.1:</source>
        <translation>按 UE 5.1 的规则：</translation>
    </message>
</context>
<context>
    <name>only-path</name>
    <message>
        <source>Only the object&apos;s path is stored, not its contents, even with Instanced. An asset is found again on loading; an object made at run time usually is not, and gives null.</source>
        <translation>即使带有 Instanced，也只存储对象的路径，不存储其内容。资产在加载时可以重新找到；运行时创建的对象通常找不到，结果为空。</translation>
    </message>
</context>
<context>
    <name>only-reference</name>
    <message>
        <source>Only the reference is stored here. The object&apos;s contents are saved with the package that owns it.</source>
        <translation>此处只存储引用。对象的内容随拥有它的包一起保存。</translation>
    </message>
</context>
<context>
    <name>operation</name>
    <message>
        <source>saving</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>cooking</source>
        <translation>烘焙</translation>
    </message>
    <message>
        <source>SaveGameToSlot</source>
        <translation>SaveGameToSlot</translation>
    </message>
    <message>
        <source>a SaveGame archive</source>
        <translation>写入 SaveGame 归档</translation>
    </message>
    <message>
        <source>duplication</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Play In Editor</source>
        <translation>在编辑器中运行（PIE）</translation>
    </message>
    <message>
        <source>copy and paste</source>
        <translation>拷贝粘贴</translation>
    </message>
    <message>
        <source>a T3D export</source>
        <translation>导出为 T3D 文本</translation>
    </message>
    <message>
        <source>undo and redo</source>
        <translation>撤销和重做</translation>
    </message>
    <message>
        <source>saving in Class Defaults</source>
        <translation>保存类默认值</translation>
    </message>
    <message>
        <source>spawning from a template</source>
        <translation>从模板生成</translation>
    </message>
    <message>
        <source>moving or editing the actor</source>
        <translation>移动或编辑 Actor</translation>
    </message>
    <message>
        <source>compiling the Blueprint</source>
        <translation>编译蓝图</translation>
    </message>
</context>
<context>
    <name>optional-entered</name>
    <message>
        <source>It is not known whether Sequencer looks inside a TOptional such as %1. Look in the + Track menu.</source>
        <translation>无法确定 Sequencer 是否会查看 %1 这类 TOptional 的内部。请查看“+ 轨道”菜单。</translation>
    </message>
</context>
<context>
    <name>order</name>
    <message>
        <source>Order of start-up</source>
        <translation>启动顺序</translation>
    </message>
</context>
<context>
    <name>orphan-value</name>
    <message>
        <source>%1 = %2 is stored here (%3), but %4 no longer has such a property. The engine skips the value, and the next save drops it. %5</source>
        <translation>此处（%3）存储了 %1 = %2，但 %4 已没有该属性。引擎会跳过该值，并在下次保存时丢弃。%5</translation>
    </message>
    <message>
        <source>A stored value whose property is gone</source>
        <translation>属性已不存在的存储值</translation>
    </message>
</context>
<context>
    <name>orphan-value-enter</name>
    <message>
        <source>If another variable took its place, enter the value there.</source>
        <translation>如果已有其他变量取代它，请在那里输入该值。</translation>
    </message>
</context>
<context>
    <name>orphan-value-redirect</name>
    <message>
        <source>If it was renamed, add a property redirect before saving.</source>
        <translation>如果它已重命名，请在保存前添加属性重定向。</translation>
    </message>
</context>
<context>
    <name>other-versions</name>
    <message>
        <source>In UE %1 the answer would be yes.</source>
        <translation>在 UE %1 中，答案为“是”。</translation>
    </message>
    <message>
        <source>In UE %1 the answer would be no.</source>
        <translation>在 UE %1 中，答案为“否”。</translation>
    </message>
    <message>
        <source>In UE %1 the answer is not known.</source>
        <translation>在 UE %1 中，答案未知。</translation>
    </message>
</context>
<context>
    <name>out-of-memory</name>
    <message>
        <source>Out of memory. Open a smaller folder, or try --jobs 1.</source>
        <translation>内存不足。请打开较小的文件夹，或尝试 --jobs 1。</translation>
    </message>
    <message>
        <source>There is not enough memory to read the project.</source>
        <translation>内存不足，无法读取项目。</translation>
    </message>
</context>
<context>
    <name>out-of-reach</name>
    <message>
        <source>Sequencer cannot reach %1, so it offers no track for it.</source>
        <translation>Sequencer 无法访问 %1，因此不为其提供轨道。</translation>
    </message>
</context>
<context>
    <name>output-is-input</name>
    <message>
        <source>%1 is one of the files that were read, so it is not replaced.</source>
        <translation>%1 是已读取的文件之一，因此不会替换它。</translation>
    </message>
</context>
<context>
    <name>output-is-source</name>
    <message>
        <source>%1 holds source or stored data, not an earlier report, so it is not replaced.</source>
        <translation>%1 包含源码或存储的数据，而不是之前的报告，因此不会替换它。</translation>
    </message>
</context>
<context>
    <name>overridden-in</name>
    <message>
        <source>Overridden in:</source>
        <translation>覆盖位置：</translation>
    </message>
</context>
<context>
    <name>overriding-code</name>
    <message>
        <source>%1 overrides %2, and that code may change the answer.</source>
        <translation>%1 重写了 %2，该代码可能改变答案。</translation>
    </message>
</context>
<context>
    <name>owner-link</name>
    <message>
        <source>The component&apos;s owner stands in the world.</source>
        <translation>组件的所有者位于世界中。</translation>
    </message>
</context>
<context>
    <name>owner-only-actor</name>
    <message>
        <source>A player controller exists only on the server and on its own player&apos;s client.</source>
        <translation>玩家控制器只存在于服务器和该玩家自己的客户端上。</translation>
    </message>
</context>
<context>
    <name>package-cooked</name>
    <message>
        <source>%1 packages are cooked and hold no editor data, such as %2. Open the uncooked project.</source>
        <translation>有 %1 个包已烘焙，不含编辑器数据，例如 %2。请打开未烘焙的项目。</translation>
    </message>
    <message>
        <source>This package is cooked, so it lacks the editor&apos;s data and was not read. Open the asset from the project&apos;s Content folder instead.</source>
        <translation>此包已烘焙，缺少编辑器数据，因此未读取。请改为从项目的 Content 文件夹打开该资产。</translation>
    </message>
</context>
<context>
    <name>package-damaged</name>
    <message>
        <source>This package is truncated or corrupt, or was saved by a modified engine: it cannot be read at byte %1 of %2. Restore it from source control, or save it again in the editor.</source>
        <translation>此包被截断或已损坏，或由修改过的引擎保存：在第 %1 字节（共 %2 字节）处无法读取。请从版本控制恢复，或在编辑器中重新保存。</translation>
    </message>
    <message>
        <source>This package does not end as packages do: it was cut short, or its end was overwritten with zeros. Restore it from source control.</source>
        <translation>此包的结尾不正常：它已被截断，或结尾被零覆盖。请从版本控制中恢复。</translation>
    </message>
</context>
<context>
    <name>package-empty</name>
    <message>
        <source>This package is an empty file.</source>
        <translation>此包是空文件。</translation>
    </message>
</context>
<context>
    <name>package-too-new</name>
    <message>
        <source>This package is too new and was not read: its format version is %1, and the newest that Propscope knows is %2 (UE %3).</source>
        <translation>此包版本过新，未读取：其格式版本为 %1，而 Propscope 已知的最新版本为 %2（UE %3）。</translation>
    </message>
</context>
<context>
    <name>package-too-old</name>
    <message>
        <source>%1 packages are too old to read (saved before UE 4.8), such as %2. Resave them in the editor.</source>
        <translation>有 %1 个包版本过旧（由 UE 4.8 之前的版本保存），无法读取，例如 %2。请在编辑器中重新保存。</translation>
    </message>
    <message>
        <source>This package is too old: it was saved before UE 4.8 and was not read. Save it again in the editor to update it.</source>
        <translation>此包版本过旧：由 UE 4.8 之前的版本保存，因此未读取。请在编辑器中重新保存以更新。</translation>
    </message>
</context>
<context>
    <name>package-unrecognised</name>
    <message>
        <source>This file does not begin like an Unreal package. It is corrupt, or was taken from a packaged game.</source>
        <translation>此文件的开头不符合虚幻包的格式。它已损坏，或取自打包后的游戏。</translation>
    </message>
</context>
<context>
    <name>panel-saves-default</name>
    <message>
        <source>%1 has DefaultConfig, so a settings panel saves to %2, which the team shares and the game ships with.</source>
        <translation>%1 带有 DefaultConfig，因此设置面板会保存到 %2，该文件由团队共享并随游戏发布。</translation>
    </message>
</context>
<context>
    <name>panel-saves-locally</name>
    <message>
        <source>%1 has no DefaultConfig, so a settings panel calls SaveConfig(): the value reaches neither the team nor a packaged game. Add DefaultConfig to its UCLASS to share it.</source>
        <translation>%1 没有 DefaultConfig，因此设置面板会调用 SaveConfig()：该值既不会共享给团队，也不会进入打包后的游戏。要共享它，请在其 UCLASS 中添加 DefaultConfig。</translation>
    </message>
</context>
<context>
    <name>panel-saves-user</name>
    <message>
        <source>%1 has GlobalUserConfig, so a settings panel saves to this user&apos;s User%2.ini, for all projects.</source>
        <translation>%1 带有 GlobalUserConfig，因此设置面板会保存到当前用户的 User%2.ini，适用于所有项目。</translation>
    </message>
    <message>
        <source>%1 has ProjectUserConfig, so a settings panel saves to Config/User%2.ini.</source>
        <translation>%1 带有 ProjectUserConfig，因此设置面板会保存到 Config/User%2.ini。</translation>
    </message>
</context>
<context>
    <name>parent-changed</name>
    <message>
        <source>%1 now derives from %2</source>
        <translation>%1 现在派生自 %2</translation>
    </message>
    <message>
        <source>%1 no longer derives from %3</source>
        <translation>%1 不再派生自 %3</translation>
    </message>
    <message>
        <source>%1 now derives from %2, not %3</source>
        <translation>%1 现在派生自 %2，而非 %3</translation>
    </message>
</context>
<context>
    <name>parent-gone</name>
    <message>
        <source>%1 cannot load: its parent %2 is redirected to %3, which does not exist. Correct the redirect, or restore the class.</source>
        <translation>%1 无法加载：其父类 %2 被重定向到不存在的 %3。请更正重定向，或恢复该类。</translation>
    </message>
    <message>
        <source>%1 cannot load: its parent %2 does not exist. If the class was renamed, add to [CoreRedirects]: %3</source>
        <translation>%1 无法加载：其父类 %2 不存在。如果该类已重命名，请在 [CoreRedirects] 中添加：%3</translation>
    </message>
    <message>
        <source>A Blueprint whose parent class is gone</source>
        <translation>父类已不存在的蓝图</translation>
    </message>
</context>
<context>
    <name>parent-may-be-transient</name>
    <message>
        <source>An ancestor of %1 was not found. If that is a Transient class, instances are not saved at all.</source>
        <translation>未找到 %1 的某个祖先类。如果它是 Transient 类，实例将完全不会被保存。</translation>
    </message>
</context>
<context>
    <name>parent-not-found</name>
    <message>
        <source>%1, the parent of %2, was not found. Verdicts that depend on it are unknown; open its plugin or an installed engine as well.</source>
        <translation>未找到 %2 的父类 %1。依赖它的判定均为未知；请同时打开其插件或已安装的引擎。</translation>
    </message>
</context>
<context>
    <name>part-asset-class</name>
    <message>
        <source>1. %1 returns true from AllowsDynamicBinding.</source>
        <translation>1. %1 的 AllowsDynamicBinding 返回 true。</translation>
    </message>
    <message>
        <source>1. %1 overrides AllowsDynamicBinding, but its result could not be read. Read that function.</source>
        <translation>1. %1 重写了 AllowsDynamicBinding，但无法读取其返回值。请查看该函数。</translation>
    </message>
    <message>
        <source>1. Missing: a UBlueprint subclass whose AllowsDynamicBinding returns true.</source>
        <translation>1. 缺少：AllowsDynamicBinding 返回 true 的 UBlueprint 子类。</translation>
    </message>
</context>
<context>
    <name>part-bind-call</name>
    <message>
        <source>3. %1 calls BindDynamicDelegates.</source>
        <translation>3. %1 调用了 BindDynamicDelegates。</translation>
    </message>
    <message>
        <source>3. Missing: a call of BindDynamicDelegates on each instance, once its variables are set.</source>
        <translation>3. 缺少：在每个实例的变量设置完毕后，对其调用 BindDynamicDelegates。</translation>
    </message>
</context>
<context>
    <name>part-of-project</name>
    <message>
        <source>Only a part of %1 was opened, and parents that the rest may declare are missing: %2. Open the .uproject instead.</source>
        <translation>只打开了 %1 的一部分，缺少可能在其余部分中声明的父类：%2。请改为打开 .uproject。</translation>
    </message>
</context>
<context>
    <name>part-registration</name>
    <message>
        <source>%1 is added to GetCompilers().</source>
        <translation>%1 已添加到 GetCompilers()。</translation>
    </message>
    <message>
        <source>Missing: %1 is never added to GetCompilers(), so the editor does not ask it.</source>
        <translation>缺少：%1 从未被添加到 GetCompilers()，因此编辑器不会调用它。</translation>
    </message>
</context>
<context>
    <name>part-tie</name>
    <message>
        <source>2. Missing: a factory or a registered compiler that makes Blueprints of %1 as %2.</source>
        <translation>2. 缺少：将 %1 的蓝图创建为 %2 的工厂或已注册的编译器。</translation>
    </message>
    <message>
        <source>2. %1 makes Blueprints of %2 as %3. Assets made before it keep their old class.</source>
        <translation>2. %1 将 %2 的蓝图创建为 %3。此前创建的资产仍沿用原来的类。</translation>
    </message>
</context>
<context>
    <name>partial-report</name>
    <message>
        <source>This report holds only the rows of a filter or a view. Other types and members are missing, so verdicts and findings may differ from the whole project&apos;s.</source>
        <translation>此报告只包含某个筛选或视图中的行，缺少其他类型和成员，因此判定和检查结果可能与整个项目的不同。</translation>
    </message>
</context>
<context>
    <name>pie-scope</name>
    <message>
        <source>This concerns objects inside the world; assets are shared with the editor. In World Partition, saved actors are loaded from disk, so Save applies to them.</source>
        <translation>这只涉及世界内的对象；资产与编辑器共享。在世界分区中，已保存的 Actor 从磁盘加载，因此适用“保存”的规则。</translation>
    </message>
</context>
<context>
    <name>pin-route</name>
    <message>
        <source>connect a new %1 variable to that pin</source>
        <translation>将新的 %1 变量连接到该引脚</translation>
    </message>
    <message>
        <source>feed that pin from a Make node with a new %1 variable on %2 and your present values on its other pins</source>
        <translation>用 Make 节点为该引脚提供输入，将新的 %1 变量连到其 %2，其他引脚填入现有的值</translation>
    </message>
    <message>
        <source>Key a variable of the Anim Blueprint instead. Select the node in the AnimGraph, expose %1 as a pin in Details, and %2. Tick Expose to Cinematics on the variable. In Sequencer, add the skeletal mesh component, then its Anim Instance, then the variable.</source>
        <translation>请改为给动画蓝图的变量设置关键帧。在 AnimGraph 中选择该节点，在细节面板中将 %1 公开为引脚，然后%2。为该变量勾选“公开到过场动画”。在 Sequencer 中依次添加骨骼网格体组件、其动画实例和该变量。</translation>
    </message>
</context>
<context>
    <name>place-in-map</name>
    <message>
        <source>%1 in %2</source>
        <translation>%2 中的 %1</translation>
    </message>
</context>
<context>
    <name>place-node</name>
    <message>
        <source>%1, %2 node</source>
        <translation>%1，%2 节点</translation>
    </message>
</context>
<context>
    <name>place-object</name>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
</context>
<context>
    <name>place-part</name>
    <message>
        <source>%1 of placed actor %2</source>
        <translation>已放置 Actor %2 的 %1</translation>
    </message>
</context>
<context>
    <name>place-track</name>
    <message>
        <source>%1, on %2</source>
        <translation>%1，位于 %2 上</translation>
    </message>
</context>
<context>
    <name>placed</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>plain-carrier</name>
    <message>
        <source>%1 is neither an actor nor a component. It replicates only if IsSupportedForNetworking returns true and an actor or component sends each instance, with AddReplicatedSubObject or ReplicateSubobjects.</source>
        <translation>%1 既不是 Actor 也不是组件。只有 IsSupportedForNetworking 返回 true，且有 Actor 或组件通过 AddReplicatedSubObject 或 ReplicateSubobjects 发送每个实例时，它才会进行网络复制。</translation>
    </message>
</context>
<context>
    <name>plain-owner</name>
    <message>
        <source>%1 is neither an actor nor a user widget, so an ordinary Blueprint of it does not allow dynamic binding.</source>
        <translation>%1 既不是 Actor 也不是用户控件，因此其普通蓝图不允许动态绑定。</translation>
    </message>
</context>
<context>
    <name>plain-setter-not-called</name>
    <message>
        <source>%1::%2 is not a UFUNCTION, so playback never calls it.</source>
        <translation>%1::%2 不是 UFUNCTION，因此播放时从不调用它。</translation>
    </message>
</context>
<context>
    <name>playback</name>
    <message>
        <source>Playback, were it animatable</source>
        <translation>播放（假设可制作动画）</translation>
    </message>
    <message>
        <source>Playback</source>
        <translation>播放</translation>
    </message>
</context>
<context>
    <name>playback-changed</name>
    <message>
        <source>Playback now writes %1 directly and no longer calls %2</source>
        <translation>播放时现在直接写入 %1，不再调用 %2</translation>
    </message>
    <message>
        <source>Playback now calls %2 and no longer writes %1 directly</source>
        <translation>播放时现在调用 %2，不再直接写入 %1</translation>
    </message>
    <message>
        <source>Playback of %1 now calls %2, not %3</source>
        <translation>播放 %1 时现在调用 %2，而非 %3</translation>
    </message>
</context>
<context>
    <name>playback-needs-holder</name>
    <message>
        <source>That depends on the class that holds the struct: playback calls its %1 if it has one, and else writes the value directly. Select the member through that class.</source>
        <translation>这取决于持有该结构体的类：如果该类有 %1，播放时就调用它，否则直接写入值。请通过该类选择此成员。</translation>
    </message>
</context>
<context>
    <name>pointer-to-no-asset</name>
    <message>
        <source>A track on %1 could only swap in an asset or a bound actor, and neither fits here. To animate a property of the object, select that property in %2.</source>
        <translation>%1 上的轨道只能换入资产或已绑定的 Actor，而两者在此都不适用。要为该对象的属性制作动画，请在 %2 中选择该属性。</translation>
    </message>
</context>
<context>
    <name>pole-rule</name>
    <message>
        <source>The result points straight up or down, where yaw and roll are one turn. UE 4.27 prints it as %1 and UE 5.8 as %2. The quaternion is the same.</source>
        <translation>结果朝向正上方或正下方，此时偏航和翻滚是同一种旋转。UE 4.27 将其输出为 %1，UE 5.8 输出为 %2。四元数相同。</translation>
    </message>
</context>
<context>
    <name>pole-rule-unknown</name>
    <message>
        <source>The result points straight up or down. UE 4.27 prints it as %1 and UE 5.8 as %2; which of the two UE %3 does is not known. The quaternion is the same.</source>
        <translation>结果朝向正上方或正下方。UE 4.27 将其输出为 %1，UE 5.8 输出为 %2；UE %3 采用哪一种尚不清楚。四元数相同。</translation>
    </message>
</context>
<context>
    <name>preset-actor-summary</name>
    <message>
        <source>This maker sets SourceActor to the ability&apos;s avatar, not its owner.</source>
        <translation>此创建函数将 SourceActor 设为技能的化身（Avatar），而非其所有者。</translation>
    </message>
</context>
<context>
    <name>preset-mesh-summary</name>
    <message>
        <source>This maker takes the actor info&apos;s skeletal mesh and the given name. SourceActor stays null.</source>
        <translation>此创建函数使用 Actor 信息中的骨骼网格体和给定的名称。SourceActor 保持为空。</translation>
    </message>
</context>
<context>
    <name>preset-mistake</name>
    <message>
        <source>The classic mistake: made from the owner actor, then LiteralTransform edited</source>
        <translation>典型错误：从所有者 Actor 创建后再修改 LiteralTransform</translation>
    </message>
</context>
<context>
    <name>preset-mistake-summary</name>
    <message>
        <source>The maker chose ActorTransform, so raising LiteralTransform afterwards moves nothing.</source>
        <translation>创建函数选择了 ActorTransform，因此之后抬高 LiteralTransform 不会移动任何东西。</translation>
    </message>
</context>
<context>
    <name>private-blueprint-property</name>
    <message>
        <source>%1 is private and has %2, which UnrealHeaderTool rejects. Make it protected, or add meta=(AllowPrivateAccess=true).</source>
        <translation>%1 是 private 且带有 %2，UnrealHeaderTool 会报错。请改为 protected，或添加 meta=(AllowPrivateAccess=true)。</translation>
    </message>
    <message>
        <source>A private property exposed to Blueprints</source>
        <translation>private 属性被公开给蓝图</translation>
    </message>
</context>
<context>
    <name>private-in-defaults</name>
    <message>
        <source>%1 is private to %2, so the Class Defaults of a derived Blueprint hide it.</source>
        <translation>%1 是 %2 私有的，因此派生蓝图的类默认值会隐藏它。</translation>
    </message>
</context>
<context>
    <name>private-in-graphs</name>
    <message>
        <source>%1 has Private ticked, so only the graphs of %2 can use it.</source>
        <translation>%1 已勾选“私有”，因此只有 %2 的图表能使用它。</translation>
    </message>
    <message>
        <source>%1 is BlueprintPrivate, and its owner %2 has no graph.</source>
        <translation>%1 是 BlueprintPrivate，而其所有者 %2 没有图表。</translation>
    </message>
</context>
<context>
    <name>progress</name>
    <message>
        <source>Checking</source>
        <translation>正在检查</translation>
    </message>
    <message>
        <source>Reading files</source>
        <translation>正在读取文件</translation>
    </message>
    <message>
        <source>Finding uses</source>
        <translation>正在查找使用位置</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>正在比较</translation>
    </message>
    <message>
        <source>Verifying the fix</source>
        <translation>正在验证修复</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>正在写入报告</translation>
    </message>
</context>
<context>
    <name>project-binds</name>
    <message>
        <source>%1 binds the events, so it must run on each instance.</source>
        <translation>%1 负责绑定事件，因此必须在每个实例上运行。</translation>
    </message>
</context>
<context>
    <name>project-choice</name>
    <message>
        <source>warning: %1</source>
        <translation>警告：%1</translation>
    </message>
</context>
<context>
    <name>project-may-bind</name>
    <message>
        <source>%1 binds the events of %2. Check that this is the %3.</source>
        <translation>%1 绑定 %2 的事件。请确认它就是该 %3。</translation>
    </message>
</context>
<context>
    <name>property-in-plain-type</name>
    <message>
        <source>A UPROPERTY in a plain class or struct</source>
        <translation>普通类或结构体中的 UPROPERTY</translation>
    </message>
    <message>
        <source>This UPROPERTY has no effect: UnrealHeaderTool reads only headers. Move the type to a header and reflect it, or remove the macro.</source>
        <translation>此 UPROPERTY 无效：UnrealHeaderTool 只读取头文件。请将该类型移到头文件中并启用反射，或移除该宏。</translation>
    </message>
    <message>
        <source>This UPROPERTY has no effect: UnrealHeaderTool does not look inside namespace %1. Move its type out of the namespace.</source>
        <translation>此 UPROPERTY 无效：UnrealHeaderTool 不会查看命名空间 %1 的内部。请将其所在类型移出该命名空间。</translation>
    </message>
    <message>
        <source>This UPROPERTY has no effect: %1 is not a UCLASS or USTRUCT, so the member is not saved, edited or seen by the garbage collector. Reflect the type, or remove the macro and hold any object in a TStrongObjectPtr or TWeakObjectPtr.</source>
        <translation>此 UPROPERTY 无效：%1 不是 UCLASS 或 USTRUCT，因此该成员不会被保存、无法编辑，对垃圾回收器也不可见。请为该类型启用反射，或移除该宏并用 TStrongObjectPtr 或 TWeakObjectPtr 持有对象。</translation>
    </message>
</context>
<context>
    <name>property-under-with-editor</name>
    <message>
        <source>%1 is under #if WITH_EDITOR in a runtime module, which UnrealHeaderTool rejects. Use #if WITH_EDITORONLY_DATA.</source>
        <translation>%1 位于运行时模块的 #if WITH_EDITOR 下，UnrealHeaderTool 会报错。请改用 #if WITH_EDITORONLY_DATA。</translation>
    </message>
    <message>
        <source>A UPROPERTY under WITH_EDITOR</source>
        <translation>WITH_EDITOR 下的 UPROPERTY</translation>
    </message>
</context>
<context>
    <name>propscope::ui</name>
    <message>
        <source>Owner</source>
        <translation>所有者</translation>
    </message>
    <message>
        <source>Relative</source>
        <translation>相对</translation>
    </message>
    <message>
        <source>The world transform of the actor or component that this one is attached to.</source>
        <translation>此组件所附加到的 Actor 或组件的世界变换。</translation>
    </message>
    <message>
        <source>The component&apos;s transform, relative to its owner.</source>
        <translation>组件相对于其所有者的变换。</translation>
    </message>
    <message>
        <source>Each bone&apos;s pose in component space, not relative to its parent.</source>
        <translation>各骨骼在组件空间中的姿势，而非相对于其父级。</translation>
    </message>
    <message>
        <source>Each socket&apos;s offset from its bone.</source>
        <translation>各插槽相对于其骨骼的偏移。</translation>
    </message>
</context>
<context>
    <name>propscope::ui::AssetOutline</name>
    <message>
        <source>Copy Reference</source>
        <translation>拷贝引用</translation>
    </message>
    <message>
        <source>Paste it into the Content Browser&apos;s search box, or into Open Asset</source>
        <translation>可粘贴到内容浏览器的搜索框或“打开资产”中</translation>
    </message>
    <message>
        <source>Outline of the asset</source>
        <translation>资产大纲</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>%1 node</source>
        <translation>%1 节点</translation>
    </message>
</context>
<context>
    <name>propscope::ui::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>propscope::ui::ChangesModel</name>
    <message>
        <source>Added</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>失去</translation>
    </message>
    <message>
        <source>Gained</source>
        <translation>获得</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>种类</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>位置</translation>
    </message>
</context>
<context>
    <name>propscope::ui::Chip</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>propscope::ui::ColumnSetBar</name>
    <message>
        <source>&amp;Columns</source>
        <translation>列(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Flags</source>
        <translation>标志(&amp;F)</translation>
    </message>
    <message>
        <source>Sets of columns</source>
        <translation>列组</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>&amp;Reset Columns</source>
        <translation>重置列(&amp;R)</translation>
    </message>
    <message>
        <source>Those &amp;Set in View</source>
        <translation>当前视图中已设置的(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;All</source>
        <translation>全部(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>无(&amp;N)</translation>
    </message>
</context>
<context>
    <name>propscope::ui::CompareDialog</name>
    <message>
        <source>Copy as &amp;Markdown</source>
        <translation>拷贝为 Markdown(&amp;M)</translation>
    </message>
    <message>
        <source>Compare with a Saved Report</source>
        <translation>与已保存的报告比较</translation>
    </message>
    <message>
        <source>Comparing with %1…</source>
        <translation>正在与 %1 比较…</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Nothing behaves differently since %1</source>
        <translation>与 %1 相比，行为没有变化</translation>
    </message>
    <message>
        <source>Changes since %1: %2</source>
        <translation>与 %1 相比的变化：%2</translation>
    </message>
    <message>
        <source>%1 could not be read</source>
        <translation>无法读取 %1</translation>
    </message>
</context>
<context>
    <name>propscope::ui::ComponentEdit</name>
    <message>
        <source>Bones (%1)</source>
        <translation>骨骼（%1）</translation>
    </message>
    <message>
        <source>Sockets (%1)</source>
        <translation>插槽（%1）</translation>
    </message>
</context>
<context>
    <name>propscope::ui::CopyButton</name>
    <message>
        <source>Copy</source>
        <translation>拷贝</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已拷贝</translation>
    </message>
</context>
<context>
    <name>propscope::ui::EditorSettingsDialog</name>
    <message>
        <source>External Editor</source>
        <translation>外部编辑器</translation>
    </message>
    <message>
        <source>Open source files in</source>
        <translation>源文件打开方式</translation>
    </message>
    <message>
        <source>&amp;Visual Studio Code</source>
        <translation>Visual Studio Code(&amp;V)</translation>
    </message>
    <message>
        <source>JetBrains &amp;Rider</source>
        <translation>JetBrains Rider(&amp;R)</translation>
    </message>
    <message>
        <source>A &amp;command of my own:</source>
        <translation>自定义命令(&amp;C)：</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>{file} and {line} are filled in. Put quotes around a path with spaces. No shell is used.</source>
        <translation>{file} 和 {line} 会被自动替换。含空格的路径请加引号。不使用 shell。</translation>
    </message>
    <message>
        <source>Would run: %1 %2</source>
        <translation>将运行：%1 %2</translation>
    </message>
    <message>
        <source>Visual &amp;Studio</source>
        <translation>Visual Studio(&amp;S)</translation>
    </message>
</context>
<context>
    <name>propscope::ui::FatesModel</name>
    <message>
        <source>No redirect</source>
        <translation>无重定向</translation>
    </message>
    <message>
        <source>With redirect</source>
        <translation>有重定向</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>用法</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
</context>
<context>
    <name>propscope::ui::FieldSection</name>
    <message>
        <source>Clear the box for a null pointer.</source>
        <translation>取消勾选表示空指针。</translation>
    </message>
    <message>
        <source>null</source>
        <translation>空</translation>
    </message>
    <message>
        <source>read and sent</source>
        <translation>读取并发送</translation>
    </message>
    <message>
        <source>ignored</source>
        <translation>已忽略</translation>
    </message>
</context>
<context>
    <name>propscope::ui::FixApplier</name>
    <message>
        <source>%L1 files</source>
        <translation>%L1 个文件</translation>
    </message>
    <message>
        <source>Changed %1. %2</source>
        <translation>已更改 %1。%2</translation>
    </message>
    <message>
        <source>Fixes: %L1, in %2.</source>
        <translation>%L1 项修复，涉及 %2。</translation>
    </message>
    <message>
        <source>Left for a second round, as they change the same text: %L1.</source>
        <translation>因更改同一段文本而留待下一轮：%L1 项。</translation>
    </message>
    <message>
        <source>Fixes applied: %L1.</source>
        <translation>已应用 %L1 项修复。</translation>
    </message>
    <message>
        <source>The patch is on the clipboard. Its paths start at the opened folder.</source>
        <translation>补丁已拷贝到剪贴板。其中的路径相对于打开的文件夹。</translation>
    </message>
    <message>
        <source>Undid the edit of %1.</source>
        <translation>已撤销对 %1 的编辑。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Nothing was changed. %1</source>
        <translation>未做任何更改。%1</translation>
    </message>
</context>
<context>
    <name>propscope::ui::FlagDecoderDialog</name>
    <message>
        <source>%1 names no flag, and is left out.</source>
        <translation>%1 不是标志名称，已略过。</translation>
    </message>
    <message>
        <source>No flag is set.</source>
        <translation>未设置任何标志。</translation>
    </message>
    <message>
        <source>Decode Flags</source>
        <translation>解码标志</translation>
    </message>
    <message>
        <source>Flags to decode</source>
        <translation>要解码的标志</translation>
    </message>
    <message>
        <source>Meanings</source>
        <translation>含义</translation>
    </message>
    <message>
        <source>Survival</source>
        <translation>值保留</translation>
    </message>
    <message>
        <source>Flags do not tell a property&apos;s type or its class&apos;s setters. They are judged here on a float named Value, under UE %1, with the setters unknown.</source>
        <translation>标志无法体现属性的类型或其所在类的 setter。此处按 UE %1 中名为 Value 的 float 属性判定，setter 视为未知。</translation>
    </message>
    <message>
        <source>Sequencer</source>
        <translation>Sequencer</translation>
    </message>
    <message>
        <source>Paste flag names, a PropertyFlags line from a dump, or a number.</source>
        <translation>粘贴标志名称、转储中的 PropertyFlags 行或一个数字。</translation>
    </message>
</context>
<context>
    <name>propscope::ui::FoundNames</name>
    <message>
        <source>Types and functions that match</source>
        <translation>匹配的类型和函数</translation>
    </message>
    <message>
        <source>Go to</source>
        <translation>转到</translation>
    </message>
</context>
<context>
    <name>propscope::ui::HelpDialog</name>
    <message>
        <source>Search Syntax and Marks</source>
        <translation>搜索语法与标记</translation>
    </message>
    <message>
        <source>A search lists the properties for which every term holds</source>
        <translation>搜索会列出满足所有条件的属性</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>A verdict or a kind of property: %1.</source>
        <translation>判定结果或属性种类：%1。</translation>
    </message>
    <message>
        <source>The flag is set.</source>
        <translation>已设置该标志。</translation>
    </message>
    <message>
        <source>The type is, or holds, that one.</source>
        <translation>类型为该类型，或包含该类型。</translation>
    </message>
    <message>
        <source>In that type, module or plugin.</source>
        <translation>位于该类型、模块或插件中。</translation>
    </message>
    <message>
        <source>The property has that metadata.</source>
        <translation>属性带有该元数据。</translation>
    </message>
    <message>
        <source>A minus turns any term round.</source>
        <translation>减号可对任意条件取反。</translation>
    </message>
    <message>
        <source>Yes. The usual answer to a question is drawn faintly, so that the exceptions stand out.</source>
        <translation>是。每个问题的常见答案以淡色显示，以突出例外。</translation>
    </message>
    <message>
        <source>No. Click the cell for the reason and the fixes.</source>
        <translation>否。点击单元格可查看原因和修复方法。</translation>
    </message>
    <message>
        <source>A struct whose members do not all answer as it does.</source>
        <translation>结构体中有成员的答案与结构体本身不同。</translation>
    </message>
    <message>
        <source>The flag is set. A member in italics is plain C++ without UPROPERTY, and has no flags.</source>
        <translation>已设置该标志。斜体成员是不带 UPROPERTY 的普通 C++ 成员，没有标志。</translation>
    </message>
    <message>
        <source>Unknown: something that decides it was not found.</source>
        <translation>未知：未找到判定所需的某项信息。</translation>
    </message>
    <message>
        <source>About Propscope</source>
        <translation>关于 Propscope</translation>
    </message>
    <message>
        <source>Part of the name, also as Details shows it, or of the type, the owner or the category. Types and functions are found too.</source>
        <translation>名称（也可以是细节面板显示的名称）、类型、所有者或类别的一部分。也可查找类型和函数。</translation>
    </message>
    <message>
        <source>A member of a struct.</source>
        <translation>结构体的成员。</translation>
    </message>
    <message>
        <source>A struct whose members answer differently.</source>
        <translation>成员答案不一致的结构体。</translation>
    </message>
    <message>
        <source>An ordinary no: the property never asked for this.</source>
        <translation>普通的“否”：该属性本就未要求此行为。</translation>
    </message>
    <message>
        <source>An inspector for Unreal Engine properties. It needs no engine, compiler or network.

It uses Qt %1 (LGPL 3), simdjson (Apache 2.0), GLM (MIT), the work of The FreeType Project (FreeType License) and, for colours in source code, KDE syntax-highlighting (MIT). The download&apos;s licences folder has the texts.

Unreal is a trademark of Epic Games, Inc., which has no part in Propscope.</source>
        <translation>虚幻引擎属性检视器。无需引擎、编译器或网络。

它使用了 Qt %1（LGPL 3）、simdjson（Apache 2.0）、GLM（MIT）、The FreeType Project 的成果（FreeType License），以及用于源码着色的 KDE syntax-highlighting（MIT）。许可证文本位于下载包的 licences 文件夹中。

Unreal 是 Epic Games, Inc. 的商标，该公司与 Propscope 无关。</translation>
    </message>
</context>
<context>
    <name>propscope::ui::JourneyPicture</name>
    <message>
        <source>Operations</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>propscope::ui::MainWindow</name>
    <message>
        <source>The system&apos;s limit on watched files is reached, so some changes will go unseen. The project is read again whenever this window gains focus.</source>
        <translation>已达到系统的文件监视数量上限，部分更改将无法被检测到。此窗口每次获得焦点时都会重新读取项目。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>The language will change the next time Propscope starts.</source>
        <translation>语言将在下次启动 Propscope 时切换。</translation>
    </message>
    <message>
        <source>Closing as soon as the report is saved.</source>
        <translation>报告保存完毕后即会关闭。</translation>
    </message>
    <message>
        <source>&amp;Clear List</source>
        <translation>清空列表(&amp;C)</translation>
    </message>
    <message>
        <source>This project&apos;s engine is installed in %1. Its headers can replace the built-in engine facts.</source>
        <translation>此项目的引擎安装在 %1。可用其头文件代替内置引擎数据。</translation>
    </message>
    <message>
        <source>&amp;Use This Engine</source>
        <translation>使用此引擎(&amp;U)</translation>
    </message>
    <message>
        <source>Open &amp;Project</source>
        <translation>打开项目(&amp;P)</translation>
    </message>
</context>
<context>
    <name>propscope::ui::MatrixDelegate</name>
    <message>
        <source>plain</source>
        <translation>普通</translation>
    </message>
</context>
<context>
    <name>propscope::ui::MatrixModel</name>
    <message>
        <source>from %1</source>
        <translation>来自 %1</translation>
    </message>
    <message>
        <source>set</source>
        <translation>已设置</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>What %1 inherits from %2</source>
        <translation>%1 从 %2 继承的内容</translation>
    </message>
    <message>
        <source>Not a UPROPERTY: the engine does not know this member.</source>
        <translation>不是 UPROPERTY：引擎不知道此成员。</translation>
    </message>
    <message>
        <source>Some of its members answer differently. Unfold it to see which.</source>
        <translation>部分成员的答案不同。展开即可查看。</translation>
    </message>
    <message>
        <source>It is not known whether %1 has this flag.</source>
        <translation>无法确定 %1 是否带有此标志。</translation>
    </message>
    <message>
        <source>%1, unfolded</source>
        <translation>%1，已展开</translation>
    </message>
    <message>
        <source>%1, folded</source>
        <translation>%1，已折叠</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1，%2：%3</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Double-click to go to this type.</source>
        <translation>双击可转到此类型。</translation>
    </message>
</context>
<context>
    <name>propscope::ui::MatrixPanel</name>
    <message>
        <source>Clear Search</source>
        <translation>清除搜索</translation>
    </message>
    <message>
        <source>derives from %1</source>
        <translation>派生自 %1</translation>
    </message>
    <message>
        <source>derives from %1, which was not found</source>
        <translation>派生自 %1（未找到）</translation>
    </message>
    <message>
        <source>1 property</source>
        <translation>1 个属性</translation>
    </message>
    <message>
        <source>%L1 properties</source>
        <translation>%L1 个属性</translation>
    </message>
    <message>
        <source>Open a project to see its properties.</source>
        <translation>打开项目以查看其属性。</translation>
    </message>
    <message>
        <source>%1 has no properties.</source>
        <translation>%1 没有属性。</translation>
    </message>
    <message>
        <source>%1 · none in %2</source>
        <translation>%1 · %2 中没有</translation>
    </message>
    <message>
        <source>%L1 more in the project</source>
        <translation>项目中还有 %L1 项</translation>
    </message>
    <message>
        <source>1 match</source>
        <translation>1 个匹配项</translation>
    </message>
    <message>
        <source>%L1 matches</source>
        <translation>%L1 个匹配项</translation>
    </message>
    <message>
        <source>no properties of its own</source>
        <translation>没有自己的属性</translation>
    </message>
    <message>
        <source>No property in the project matches the search.</source>
        <translation>项目中没有与搜索匹配的属性。</translation>
    </message>
</context>
<context>
    <name>propscope::ui::MatrixView</name>
    <message>
        <source>Properties</source>
        <translation>属性</translation>
    </message>
</context>
<context>
    <name>propscope::ui::Page</name>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>No stock engine uses this bit.</source>
        <translation>原版引擎均未使用此位。</translation>
    </message>
    <message>
        <source>%1 is not set</source>
        <translation>未设置 %1</translation>
    </message>
    <message>
        <source>%1 is set</source>
        <translation>已设置 %1</translation>
    </message>
    <message>
        <source>%1 may be set</source>
        <translation>可能已设置 %1</translation>
    </message>
    <message>
        <source>%1 is added at start-up</source>
        <translation>%1 在启动时添加</translation>
    </message>
    <message>
        <source>%1 has no flags</source>
        <translation>%1 没有标志</translation>
    </message>
    <message>
        <source>It is not a UPROPERTY, so the engine does not know that it exists.</source>
        <translation>它不是 UPROPERTY，因此引擎不知道它的存在。</translation>
    </message>
    <message>
        <source>All flags</source>
        <translation>所有标志</translation>
    </message>
    <message>
        <source>The what-if takes it away.</source>
        <translation>假设将其移除了。</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Added when the engine starts</source>
        <translation>引擎启动时添加</translation>
    </message>
    <message>
        <source>Order of emission</source>
        <translation>生成顺序</translation>
    </message>
    <message>
        <source>Dependency tree</source>
        <translation>依赖树</translation>
    </message>
    <message>
        <source>What UnrealHeaderTool writes</source>
        <translation>UnrealHeaderTool 写出的内容</translation>
    </message>
    <message>
        <source>Inherits from</source>
        <translation>继承自</translation>
    </message>
    <message>
        <source>The parent of %1 is not given, so what it inherits is not known.</source>
        <translation>未给出 %1 的父类，因此无法确定它继承了什么。</translation>
    </message>
    <message>
        <source>%1 could not be resolved, so what it passes on is not known.</source>
        <translation>无法解析 %1，因此无法确定从它继承了什么。</translation>
    </message>
    <message>
        <source>Read from</source>
        <translation>读取自</translation>
    </message>
    <message>
        <source>This source does not list all its properties.</source>
        <translation>此来源未列出其全部属性。</translation>
    </message>
    <message>
        <source>This source does not list all its functions, so a setter may go unseen.</source>
        <translation>此来源未列出其全部函数，因此可能遗漏 setter。</translation>
    </message>
    <message>
        <source>This source leaves out metadata, such as HideFunctions and DeprecatedFunction.</source>
        <translation>此来源省略了 HideFunctions、DeprecatedFunction 等元数据。</translation>
    </message>
    <message>
        <source>This source does not show native Setter and Getter specifiers.</source>
        <translation>此来源不显示原生 Setter 和 Getter 说明符。</translation>
    </message>
    <message>
        <source>This source does not say whether there is a parent.</source>
        <translation>此来源未说明是否有父类。</translation>
    </message>
    <message>
        <source>A dumper rewrote the specifiers, so the edit and Blueprint flags mean nothing.</source>
        <translation>转储工具改写了说明符，因此编辑和蓝图标志没有参考意义。</translation>
    </message>
    <message>
        <source>This source does not list its components.</source>
        <translation>此来源未列出其组件。</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>使用位置</translation>
    </message>
    <message>
        <source>Bound events</source>
        <translation>已绑定的事件</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>签名</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>Show the mirrors of this function</source>
        <translation>显示此函数的镜像</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>组件</translation>
    </message>
    <message>
        <source>Widgets</source>
        <translation>控件</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>值</translation>
    </message>
    <message>
        <source>(%1)</source>
        <translation>（%1）</translation>
    </message>
    <message>
        <source>Evidence: %1</source>
        <translation>依据：%1</translation>
    </message>
    <message>
        <source>Show more (%L1 left)</source>
        <translation>显示更多（还有 %L1 项）</translation>
    </message>
    <message>
        <source>engine</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>The property</source>
        <translation>该属性</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>propscope::ui::Paragraph</name>
    <message>
        <source>&amp;Copy Text</source>
        <translation>拷贝文本(&amp;C)</translation>
    </message>
</context>
<context>
    <name>propscope::ui::PartListEdit</name>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Bone</source>
        <translation>骨骼</translation>
    </message>
    <message>
        <source>Socket</source>
        <translation>插槽</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>父级</translation>
    </message>
    <message>
        <source>only for drawing</source>
        <translation>仅用于绘制</translation>
    </message>
    <message>
        <source>none: static mesh</source>
        <translation>无：静态网格体</translation>
    </message>
    <message>
        <source>%1: the name %2 is taken.</source>
        <translation>%1：名称 %2 已被占用。</translation>
    </message>
</context>
<context>
    <name>propscope::ui::PreviewDialog</name>
    <message>
        <source>Apply Fixes</source>
        <translation>应用修复</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Copy as patch</source>
        <translation>拷贝为补丁</translation>
    </message>
</context>
<context>
    <name>propscope::ui::ProblemDetail</name>
    <message>
        <source>The chosen problem</source>
        <translation>所选问题</translation>
    </message>
    <message>
        <source>Other places</source>
        <translation>其他位置</translation>
    </message>
    <message>
        <source>Findings: %L1. With a fix: %L2.</source>
        <translation>检查结果：%L1。可修复：%L2。</translation>
    </message>
    <message>
        <source>Apply to all %L1</source>
        <translation>应用于全部 %L1 项</translation>
    </message>
    <message>
        <source>Previews the fixes of all such findings that the list shows.</source>
        <translation>预览列表中所有此类检查结果的修复。</translation>
    </message>
    <message>
        <source>Suppress here</source>
        <translation>在此抑制</translation>
    </message>
    <message>
        <source>Writes a comment at this line that silences the finding.</source>
        <translation>在此行写入注释，以抑制该检查结果。</translation>
    </message>
    <message>
        <source>Add to baseline</source>
        <translation>加入基线</translation>
    </message>
    <message>
        <source>Accepts it for now, in propscope-baseline.json. New findings still show.</source>
        <translation>暂时接受它，记入 propscope-baseline.json。新的检查结果仍会显示。</translation>
    </message>
    <message>
        <source>Turn off</source>
        <translation>停用</translation>
    </message>
    <message>
        <source>Turns this check off for the project, in .propscope.json.</source>
        <translation>在 .propscope.json 中为项目停用此检查项。</translation>
    </message>
    <message>
        <source>%1 is turned off.</source>
        <translation>已停用 %1。</translation>
    </message>
    <message>
        <source>Findings accepted: %L1.</source>
        <translation>已接受 %L1 条检查结果。</translation>
    </message>
</context>
<context>
    <name>propscope::ui::ProblemsModel</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>涉及对象</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>位置</translation>
    </message>
</context>
<context>
    <name>propscope::ui::ProblemsPanel</name>
    <message>
        <source>Open in editor</source>
        <translation>在编辑器中打开</translation>
    </message>
    <message>
        <source>Filter problems</source>
        <translation>筛选问题</translation>
    </message>
    <message>
        <source>Show errors</source>
        <translation>显示错误</translation>
    </message>
    <message>
        <source>Show warnings</source>
        <translation>显示警告</translation>
    </message>
    <message>
        <source>Show notes</source>
        <translation>显示提示</translation>
    </message>
    <message>
        <source>By check</source>
        <translation>按检查项</translation>
    </message>
    <message>
        <source>By file</source>
        <translation>按文件</translation>
    </message>
    <message>
        <source>Grouping</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Show source</source>
        <translation>显示源码</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>拷贝</translation>
    </message>
    <message>
        <source>No problems were found.</source>
        <translation>未发现问题。</translation>
    </message>
    <message>
        <source>No problem matches the filter.</source>
        <translation>没有符合筛选条件的问题。</translation>
    </message>
    <message>
        <source>Findings that propscope-baseline.json accepts are not listed.</source>
        <translation>不列出 propscope-baseline.json 已接受的检查结果。</translation>
    </message>
    <message>
        <source>%L1 accepted</source>
        <translation>已接受 %L1 条</translation>
    </message>
</context>
<context>
    <name>propscope::ui::ProjectView</name>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Side by Side</source>
        <translation>并排比较</translation>
    </message>
    <message>
        <source>Targeting</source>
        <translation>目标定位</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源码</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>使用位置</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Copy &amp;Name</source>
        <translation>拷贝名称(&amp;N)</translation>
    </message>
    <message>
        <source>Copy as &amp;Table</source>
        <translation>拷贝为表格(&amp;T)</translation>
    </message>
    <message>
        <source>Show &amp;Source</source>
        <translation>显示源码(&amp;S)</translation>
    </message>
    <message>
        <source>Show &amp;Uses</source>
        <translation>显示使用位置(&amp;U)</translation>
    </message>
    <message>
        <source>Open in &amp;Editor</source>
        <translation>在编辑器中打开(&amp;E)</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>转到 %1</translation>
    </message>
    <message>
        <source>Side by Side with %1</source>
        <translation>与 %1 并排比较</translation>
    </message>
    <message>
        <source>Side by Side with &amp;Another…</source>
        <translation>与其他类并排比较(&amp;A)…</translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation>%1（%L2）</translation>
    </message>
    <message>
        <source>Uses (%L1)</source>
        <translation>使用位置（%L1）</translation>
    </message>
    <message>
        <source>Problems (%L1)</source>
        <translation>问题（%L1）</translation>
    </message>
</context>
<context>
    <name>propscope::ui::RenameDialog</name>
    <message>
        <source>&amp;Copy Redirect</source>
        <translation>拷贝重定向(&amp;C)</translation>
    </message>
    <message>
        <source>Preview Renaming %1</source>
        <translation>预览重命名 %1</translation>
    </message>
    <message>
        <source>New &amp;name:</source>
        <translation>新名称(&amp;N)：</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>使用位置</translation>
    </message>
    <message>
        <source>Add under [CoreRedirects] in %1:</source>
        <translation>在 %1 的 [CoreRedirects] 下添加：</translation>
    </message>
</context>
<context>
    <name>propscope::ui::ReportExport</name>
    <message>
        <source>There is not enough memory to write the report.</source>
        <translation>内存不足，无法写入报告。</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>正在写入 %1…</translation>
    </message>
</context>
<context>
    <name>propscope::ui::ResultCard</name>
    <message>
        <source>Copy Result</source>
        <translation>拷贝结果</translation>
    </message>
    <message>
        <source>Apply Fix</source>
        <translation>应用修复</translation>
    </message>
    <message>
        <source>Copy C++</source>
        <translation>拷贝 C++</translation>
    </message>
</context>
<context>
    <name>propscope::ui::SceneForm</name>
    <message>
        <source>null</source>
        <translation>空</translation>
    </message>
</context>
<context>
    <name>propscope::ui::SceneView</name>
    <message>
        <source>3D view</source>
        <translation>3D 视图</translation>
    </message>
    <message>
        <source>Drag or arrows: orbit    Shift: pan    Wheel or + −: zoom    F: frame</source>
        <translation>拖动或方向键：环绕    Shift：平移    滚轮或 + −：缩放    F：聚焦</translation>
    </message>
</context>
<context>
    <name>propscope::ui::SearchBox</name>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search for a property, class or function, or is:animatable</source>
        <translation>搜索属性、类或函数，或输入 is:animatable</translation>
    </message>
</context>
<context>
    <name>propscope::ui::SideBySide</name>
    <message>
        <source>First class</source>
        <translation>第一个类</translation>
    </message>
    <message>
        <source>Second class</source>
        <translation>第二个类</translation>
    </message>
    <message>
        <source>Only differences</source>
        <translation>仅显示差异</translation>
    </message>
    <message>
        <source>Two classes side by side</source>
        <translation>并排比较两个类</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Type the names of two classes to see how they differ.</source>
        <translation>输入两个类的名称以查看其差异。</translation>
    </message>
    <message>
        <source>No type is named %1.</source>
        <translation>没有名为 %1 的类型。</translation>
    </message>
    <message>
        <source>%L1 of %L2 properties differ</source>
        <translation>%L2 个属性中有 %L1 个不同</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>不存在</translation>
    </message>
</context>
<context>
    <name>propscope::ui::SourceView</name>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>无法读取文件：%1</translation>
    </message>
    <message>
        <source>The file is over %1 MB, too large to show.</source>
        <translation>文件超过 %1 MB，过大而无法显示。</translation>
    </message>
    <message>
        <source>This file has no text to show, and no declarations were read from it.</source>
        <translation>此文件没有可显示的文本，也未从中读取到任何声明。</translation>
    </message>
    <message>
        <source>Outline from the built-in engine facts</source>
        <translation>来自内置引擎数据的大纲</translation>
    </message>
    <message>
        <source>Outline of the asset</source>
        <translation>资产大纲</translation>
    </message>
    <message>
        <source>Outline from the saved report</source>
        <translation>来自已保存报告的大纲</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源码</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>上一段</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>下一段</translation>
    </message>
    <message>
        <source>Open in editor</source>
        <translation>在编辑器中打开</translation>
    </message>
    <message>
        <source>Select a property to see its source.</source>
        <translation>选择属性以查看其源码。</translation>
    </message>
    <message>
        <source>Lines %L1 to %L2 of %L3</source>
        <translation>第 %L1 至 %L2 行，共 %L3 行</translation>
    </message>
</context>
<context>
    <name>propscope::ui::StartPage</name>
    <message>
        <source>Recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>Why an Unreal property animates, survives or binds, and what to change if it does not.</source>
        <translation>了解虚幻属性为何能制作动画、保留值或绑定事件，以及不能时该如何修改。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>A project, a plugin or any folder of headers</source>
        <translation>项目、插件或任意头文件文件夹</translation>
    </message>
    <message>
        <source>Open File</source>
        <translation>打开文件</translation>
    </message>
    <message>
        <source>A .uproject, header, Blueprint, dump or report</source>
        <translation>.uproject、头文件、蓝图、转储或报告</translation>
    </message>
    <message>
        <source>Open Example</source>
        <translation>打开示例</translation>
    </message>
    <message>
        <source>A small game with every kind of verdict</source>
        <translation>涵盖各种判定结果的小游戏</translation>
    </message>
    <message>
        <source>Resolve GAS Targeting</source>
        <translation>解析 GAS 目标定位</translation>
    </message>
    <message>
        <source>Where a targeting location really points</source>
        <translation>目标位置实际指向何处</translation>
    </message>
    <message>
        <source>The projects that you open will be listed here.</source>
        <translation>打开过的项目会列在这里。</translation>
    </message>
    <message>
        <source>Or drop a folder or a file on this window. Propscope changes a file only when you ask it to.</source>
        <translation>也可将文件夹或文件拖放到此窗口。Propscope 只在你要求时才更改文件。</translation>
    </message>
</context>
<context>
    <name>propscope::ui::StatusStrip</name>
    <message>
        <source>1 type</source>
        <translation>1 个类型</translation>
    </message>
    <message>
        <source>%L1 types</source>
        <translation>%L1 个类型</translation>
    </message>
    <message>
        <source>1 property</source>
        <translation>1 个属性</translation>
    </message>
    <message>
        <source>%L1 properties</source>
        <translation>%L1 个属性</translation>
    </message>
    <message>
        <source>1 error</source>
        <translation>1 个错误</translation>
    </message>
    <message>
        <source>%L1 errors</source>
        <translation>%L1 个错误</translation>
    </message>
    <message>
        <source>1 warning</source>
        <translation>1 个警告</translation>
    </message>
    <message>
        <source>%L1 warnings</source>
        <translation>%L1 个警告</translation>
    </message>
    <message>
        <source>UE %1 (%2)</source>
        <translation>UE %1（%2）</translation>
    </message>
    <message>
        <source>UE %1 (%2), with the engine in %3</source>
        <translation>UE %1（%2），引擎位于 %3</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>propscope::ui::StepRow</name>
    <message>
        <source>open</source>
        <translation>已展开</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>已折叠</translation>
    </message>
</context>
<context>
    <name>propscope::ui::StepsBrowser</name>
    <message>
        <source>%1 in the world</source>
        <translation>世界空间中的%1</translation>
    </message>
    <message>
        <source>Worked out for UE %1 from the scene in the form, not from a running game. Unmarked steps were read in engine source.</source>
        <translation>根据表单中的场景按 UE %1 推算，并非取自运行中的游戏。未加标注的步骤均见于引擎源码。</translation>
    </message>
    <message>
        <source>Origin of an empty %1</source>
        <translation>空 %1 的原点</translation>
    </message>
    <message>
        <source>Origin of the %1 for target %2</source>
        <translation>目标 %2 的 %1 的原点</translation>
    </message>
    <message>
        <source>%1 entries in all.</source>
        <translation>共 %1 个条目。</translation>
    </message>
    <message>
        <source>(%1)</source>
        <translation>（%1）</translation>
    </message>
    <message>
        <source>Scale %1</source>
        <translation>缩放 %1</translation>
    </message>
    <message>
        <source>Load into the form</source>
        <translation>载入表单</translation>
    </message>
</context>
<context>
    <name>propscope::ui::TargetingPage</name>
    <message>
        <source>A new struct, with its defaults</source>
        <translation>使用默认值的新结构体</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Open Scene…</source>
        <translation>打开场景…</translation>
    </message>
    <message>
        <source>Load a scene from a JSON file.</source>
        <translation>从 JSON 文件加载场景。</translation>
    </message>
    <message>
        <source>Save Scene…</source>
        <translation>保存场景…</translation>
    </message>
    <message>
        <source>Save the form as JSON, which propscope-cli resolve reads too.</source>
        <translation>将表单保存为 JSON，propscope-cli resolve 也可读取。</translation>
    </message>
    <message>
        <source>Copy Struct</source>
        <translation>拷贝结构体</translation>
    </message>
    <message>
        <source>Copy the struct as export text, without its object references.</source>
        <translation>将结构体拷贝为导出文本，不含其对象引用。</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Paste the whole struct, a scene, or a transform for LiteralTransform.</source>
        <translation>粘贴整个结构体、场景，或用于 LiteralTransform 的变换。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Go back to before the last preset, fix, paste, asset or scene.</source>
        <translation>回到上一次应用预设、修复、粘贴、载入资产或场景之前。</translation>
    </message>
    <message>
        <source>Skeleton or mesh</source>
        <translation>骨架或网格体</translation>
    </message>
    <message>
        <source>Bones and sockets from</source>
        <translation>骨骼和插槽来源</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>解释</translation>
    </message>
    <message>
        <source>Target Data</source>
        <translation>目标数据</translation>
    </message>
    <message>
        <source>Open a project to see where it uses the struct and its makers.</source>
        <translation>打开项目以查看其中何处使用了该结构体及其创建函数。</translation>
    </message>
    <message>
        <source>Uses (%1)</source>
        <translation>使用位置（%1）</translation>
    </message>
    <message>
        <source>Open a project first</source>
        <translation>请先打开项目</translation>
    </message>
    <message>
        <source>The project has no Skeleton or mesh</source>
        <translation>项目中没有骨架或网格体</translation>
    </message>
    <message>
        <source>Choose a Skeleton or mesh</source>
        <translation>选择骨架或网格体</translation>
    </message>
    <message>
        <source>%1 (Skeleton)</source>
        <translation>%1（骨架）</translation>
    </message>
    <message>
        <source>%1 (skeletal mesh)</source>
        <translation>%1（骨骼网格体）</translation>
    </message>
    <message>
        <source>%1 (static mesh)</source>
        <translation>%1（静态网格体）</translation>
    </message>
    <message>
        <source>Opened %1.</source>
        <translation>已打开 %1。</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>Pasted a scene.</source>
        <translation>已粘贴场景。</translation>
    </message>
    <message>
        <source>Pasted the struct. The text does not say where an actor or component stands: enter that in the form.</source>
        <translation>已粘贴结构体。文本中不含 Actor 或组件的位置，请在表单中输入。</translation>
    </message>
    <message>
        <source>Pasted into LiteralTransform.</source>
        <translation>已粘贴到 LiteralTransform。</translation>
    </message>
    <message>
        <source>Open Scene</source>
        <translation>打开场景</translation>
    </message>
    <message>
        <source>Scenes (*.json);;All files (*)</source>
        <translation>场景 (*.json);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Save Scene</source>
        <translation>保存场景</translation>
    </message>
    <message>
        <source>Scenes (*.json)</source>
        <translation>场景 (*.json)</translation>
    </message>
    <message>
        <source>Took the sockets of %1.</source>
        <translation>已采用 %1 的插槽。</translation>
    </message>
    <message>
        <source>%1 is in its skeleton&apos;s reference pose. In a game, animation moves the bones.</source>
        <translation>%1 处于其骨架的参考姿势。在游戏中，动画会移动骨骼。</translation>
    </message>
    <message>
        <source>C++ code and Blueprint graphs were searched for the struct and its makers.</source>
        <translation>已在 C++ 代码和蓝图图表中搜索该结构体及其创建函数。</translation>
    </message>
    <message>
        <source>The nodes of Blueprints follow once their graphs are read.</source>
        <translation>蓝图的节点将在读取其图表后显示。</translation>
    </message>
    <message>
        <source>Loaded from %1. Samples stand in for what is known only while the game runs.</source>
        <translation>已从 %1 加载。只有游戏运行时才能确定的内容以示例值代替。</translation>
    </message>
    <message>
        <source>Sample values, not from your project: %1.</source>
        <translation>示例值，并非来自你的项目：%1。</translation>
    </message>
</context>
<context>
    <name>propscope::ui::TargetsEdit</name>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Valid, at</source>
        <translation>有效，位于</translation>
    </message>
    <message>
        <source>Target actor</source>
        <translation>目标 Actor</translation>
    </message>
    <message>
        <source>Clear the box for a null or destroyed actor.</source>
        <translation>取消勾选表示 Actor 为空或已销毁。</translation>
    </message>
    <message>
        <source>Each valid actor also stands for a hit, traced from here to the actor.</source>
        <translation>每个有效 Actor 还代表一次从此处追踪到该 Actor 的命中。</translation>
    </message>
    <message>
        <source>Actors</source>
        <translation>Actor</translation>
    </message>
    <message>
        <source>Trace start</source>
        <translation>追踪起点</translation>
    </message>
    <message>
        <source>Target %1</source>
        <translation>目标 %1</translation>
    </message>
</context>
<context>
    <name>propscope::ui::TopBar</name>
    <message>
        <source>Toolbar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>Judge the project by the rules of another engine version</source>
        <translation>按其他引擎版本的规则判定项目</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>&amp;Engine</source>
        <translation>引擎(&amp;E)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Auto (%1)</source>
        <translation>自动（%1）</translation>
    </message>
</context>
<context>
    <name>propscope::ui::TransformEdit</name>
    <message>
        <source>Roll, pitch and yaw, in degrees. Click to copy or paste.</source>
        <translation>翻滚、俯仰和偏航，单位为度。点击可拷贝或粘贴。</translation>
    </message>
    <message>
        <source>X, Y and Z. Click to copy or paste.</source>
        <translation>X、Y 和 Z。点击可拷贝或粘贴。</translation>
    </message>
    <message>
        <source>&amp;Copy Row</source>
        <translation>拷贝行(&amp;C)</translation>
    </message>
    <message>
        <source>Copy Transform &amp;As</source>
        <translation>将变换拷贝为(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Reset Row</source>
        <translation>重置行(&amp;R)</translation>
    </message>
    <message>
        <source>Reset &amp;Transform</source>
        <translation>重置变换(&amp;T)</translation>
    </message>
</context>
<context>
    <name>propscope::ui::TypeTreeModel</name>
    <message>
        <source>Derived from %1</source>
        <translation>派生自 %1</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>Blueprints</source>
        <translation>蓝图</translation>
    </message>
    <message>
        <source>Structs</source>
        <translation>结构体</translation>
    </message>
    <message>
        <source>Other types</source>
        <translation>其他类型</translation>
    </message>
    <message>
        <source>Blueprint</source>
        <translation>蓝图</translation>
    </message>
    <message>
        <source>dump</source>
        <translation>转储</translation>
    </message>
    <message>
        <source>The types that derive from %1</source>
        <translation>派生自 %1 的类型</translation>
    </message>
    <message>
        <source>The types that derive from %1, which was not found</source>
        <translation>派生自 %1（未找到）的类型</translation>
    </message>
    <message>
        <source>Blueprints with no C++ parent in this project</source>
        <translation>在本项目中没有 C++ 父类的蓝图</translation>
    </message>
    <message>
        <source>Interfaces, enums and delegates</source>
        <translation>接口、枚举和委托</translation>
    </message>
</context>
<context>
    <name>propscope::ui::TypeTreePanel</name>
    <message>
        <source>By module</source>
        <translation>按模块</translation>
    </message>
    <message>
        <source>By inheritance</source>
        <translation>按继承关系</translation>
    </message>
    <message>
        <source>Group types</source>
        <translation>类型分组</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>类型</translation>
    </message>
</context>
<context>
    <name>propscope::ui::UseTree</name>
    <message>
        <source>Uses</source>
        <translation>使用位置</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation>%1（%L2）</translation>
    </message>
    <message>
        <source>%L1 more, which propscope-cli uses lists</source>
        <translation>还有 %L1 项，可用 propscope-cli uses 列出</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>%1:%2</source>
        <translation>%1:%2</translation>
    </message>
</context>
<context>
    <name>propscope::ui::UsesPanel</name>
    <message>
        <source>Find Uses</source>
        <translation>查找使用位置</translation>
    </message>
    <message>
        <source>Start again, as after a cancel</source>
        <translation>重新开始，例如在取消之后</translation>
    </message>
    <message>
        <source>All Sequences</source>
        <translation>所有序列</translation>
    </message>
    <message>
        <source>What each sequence and widget animation keys, and whether it still can</source>
        <translation>每个序列和控件动画为哪些内容设置了关键帧，以及是否仍然有效</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>See what a new name would break. Nothing is written.</source>
        <translation>查看改名会破坏哪些内容。不会写入任何内容。</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>使用位置</translation>
    </message>
    <message>
        <source>not found yet</source>
        <translation>尚未查找</translation>
    </message>
    <message>
        <source>select a property or a function</source>
        <translation>请选择属性或函数</translation>
    </message>
    <message>
        <source>no uses found</source>
        <translation>未找到使用位置</translation>
    </message>
    <message>
        <source>1 use</source>
        <translation>1 处使用</translation>
    </message>
    <message>
        <source>%L1 uses</source>
        <translation>%L1 处使用</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>轨道</translation>
    </message>
</context>
<context>
    <name>propscope::ui::ValueChainView</name>
    <message>
        <source>Default</source>
        <translation>默认值</translation>
    </message>
    <message>
        <source>Overridden in</source>
        <translation>覆盖位置</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>及另外 %1 处</translation>
    </message>
</context>
<context>
    <name>propscope::ui::WhatIfDrawer</name>
    <message>
        <source>Specifiers</source>
        <translation>说明符</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>假设</translation>
    </message>
    <message>
        <source>Try other specifiers. Nothing is written to the project.</source>
        <translation>尝试其他说明符。不会向项目写入任何内容。</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Suppose %1()</source>
        <translation>假设存在 %1()</translation>
    </message>
    <message>
        <source>Try other specifiers; nothing is written</source>
        <translation>尝试其他说明符；不会写入任何内容</translation>
    </message>
    <message>
        <source>Answers changed: %1</source>
        <translation>%1 个答案有变化</translation>
    </message>
</context>
<context>
    <name>push-marked</name>
    <message>
        <source>It is push-based, and %1 marks it dirty. Every other write in C++ has to do so too.</source>
        <translation>它使用推送模型，%1 会将其标脏。C++ 中的其他每次写入也必须这样做。</translation>
    </message>
    <message>
        <source>It is push-based; MarkItemDirty and MarkArrayDirty mark a fast array.</source>
        <translation>它使用推送模型；快速数组由 MarkItemDirty 和 MarkArrayDirty 标脏。</translation>
    </message>
</context>
<context>
    <name>push-not-dirty</name>
    <message>
        <source>%1 is push-based, but %2 writes it without marking it dirty, so clients miss the change wherever push model is active. Call MARK_PROPERTY_DIRTY_FROM_NAME(%3, %1, this) after the write.</source>
        <translation>%1 使用推送模型，但 %2 写入它时未标脏，因此在启用推送模型时客户端会错过该更改。请在写入后调用 MARK_PROPERTY_DIRTY_FROM_NAME(%3, %1, this)。</translation>
    </message>
    <message>
        <source>%1 writes it here.</source>
        <translation>%1 在此处写入它。</translation>
    </message>
    <message>
        <source>A push-based property that is written and not marked dirty</source>
        <translation>推送模型属性写入后未标脏</translation>
    </message>
</context>
<context>
    <name>push-off</name>
    <message>
        <source>It is push-based, but Net.IsPushModelEnabled is off, so its value is polled.</source>
        <translation>它使用推送模型，但 Net.IsPushModelEnabled 已关闭，因此会轮询其值。</translation>
    </message>
</context>
<context>
    <name>push-unmarked</name>
    <message>
        <source>It is push-based, and no code was found that marks it dirty. Where push model is active (Net.IsPushModelEnabled, and bWithPushModel in the target), only its first value and what Blueprint Set nodes write are sent. Call MARK_PROPERTY_DIRTY_FROM_NAME after each write.</source>
        <translation>它使用推送模型，但未找到将其标脏的代码。启用推送模型时（Net.IsPushModelEnabled，以及构建目标中的 bWithPushModel），只会发送其初始值和蓝图 Set 节点写入的值。请在每次写入后调用 MARK_PROPERTY_DIRTY_FROM_NAME。</translation>
    </message>
</context>
<context>
    <name>question</name>
    <message>
        <source>Sequencer</source>
        <translation>Sequencer</translation>
    </message>
    <message>
        <source>Can Sequencer animate it?</source>
        <translation>Sequencer 能否为其制作动画？</translation>
    </message>
    <message>
        <source>Blueprint events</source>
        <translation>蓝图事件</translation>
    </message>
    <message>
        <source>Does a Blueprint offer Events (+) buttons for it?</source>
        <translation>蓝图是否为其提供事件（+）按钮？</translation>
    </message>
    <message>
        <source>Save asset or level</source>
        <translation>保存资产或关卡</translation>
    </message>
    <message>
        <source>Is the value kept when the asset or level is saved?</source>
        <translation>保存资产或关卡时，该值是否保留？</translation>
    </message>
    <message>
        <source>Cook</source>
        <translation>烘焙</translation>
    </message>
    <message>
        <source>Does the value reach a cooked game?</source>
        <translation>该值是否会进入烘焙后的游戏？</translation>
    </message>
    <message>
        <source>SaveGameToSlot</source>
        <translation>SaveGameToSlot</translation>
    </message>
    <message>
        <source>Do SaveGameToSlot and SaveGameToMemory write the value?</source>
        <translation>SaveGameToSlot 和 SaveGameToMemory 是否写入该值？</translation>
    </message>
    <message>
        <source>SaveGame archive</source>
        <translation>SaveGame 归档</translation>
    </message>
    <message>
        <source>Does the project&apos;s own archive with ArIsSaveGame write the value?</source>
        <translation>项目自己的带 ArIsSaveGame 的归档是否写入该值？</translation>
    </message>
    <message>
        <source>Duplicate object</source>
        <translation>复制对象</translation>
    </message>
    <message>
        <source>Does the value survive duplicating an asset, or DuplicateObject?</source>
        <translation>复制资产或调用 DuplicateObject 时，该值是否保留？</translation>
    </message>
    <message>
        <source>Play In Editor</source>
        <translation>在编辑器中运行（PIE）</translation>
    </message>
    <message>
        <source>Does the value reach the world that Play In Editor creates?</source>
        <translation>该值是否会进入“在编辑器中运行”所创建的世界？</translation>
    </message>
    <message>
        <source>Copy and paste</source>
        <translation>拷贝粘贴</translation>
    </message>
    <message>
        <source>Does the value survive pasting or duplicating an actor in a level?</source>
        <translation>在关卡中粘贴或复制 Actor 时，该值是否保留？</translation>
    </message>
    <message>
        <source>Export to T3D</source>
        <translation>导出为 T3D</translation>
    </message>
    <message>
        <source>Is the value written to a T3D file?</source>
        <translation>该值是否写入 T3D 文件？</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Undo and redo</source>
        <translation>撤销和重做</translation>
    </message>
    <message>
        <source>Do undo and redo restore the value?</source>
        <translation>撤销和重做是否恢复该值？</translation>
    </message>
    <message>
        <source>Class Defaults</source>
        <translation>类默认值</translation>
    </message>
    <message>
        <source>Is a value set in a Blueprint&apos;s Class Defaults saved?</source>
        <translation>在蓝图的类默认值中设置的值是否会保存？</translation>
    </message>
    <message>
        <source>Spawn</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Spawn from template</source>
        <translation>从模板生成</translation>
    </message>
    <message>
        <source>Does an object spawned from a template get the template&apos;s value?</source>
        <translation>从模板生成的对象是否获得模板的值？</translation>
    </message>
    <message>
        <source>Read from .ini</source>
        <translation>读取 .ini</translation>
    </message>
    <message>
        <source>Config</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Is its value loaded from an .ini file?</source>
        <translation>其值是否从 .ini 文件加载？</translation>
    </message>
    <message>
        <source>Bind events</source>
        <translation>绑定事件</translation>
    </message>
    <message>
        <source>Edit placed</source>
        <translation>编辑实例</translation>
    </message>
    <message>
        <source>Details of a placed instance</source>
        <translation>已放置实例的细节面板</translation>
    </message>
    <message>
        <source>Can the value be edited on an instance that is placed in a level?</source>
        <translation>能否在放置于关卡中的实例上编辑该值？</translation>
    </message>
    <message>
        <source>Edit defaults</source>
        <translation>编辑默认值</translation>
    </message>
    <message>
        <source>Details of Class Defaults</source>
        <translation>类默认值的细节面板</translation>
    </message>
    <message>
        <source>Can the value be edited in a Blueprint&apos;s Class Defaults?</source>
        <translation>能否在蓝图的类默认值中编辑该值？</translation>
    </message>
    <message>
        <source>Get in graph</source>
        <translation>图表读取</translation>
    </message>
    <message>
        <source>Get node</source>
        <translation>Get 节点</translation>
    </message>
    <message>
        <source>Can a Blueprint&apos;s graph read the value?</source>
        <translation>蓝图图表能否读取该值？</translation>
    </message>
    <message>
        <source>Set in graph</source>
        <translation>图表设置</translation>
    </message>
    <message>
        <source>Set node</source>
        <translation>Set 节点</translation>
    </message>
    <message>
        <source>Can a Blueprint&apos;s graph set the value?</source>
        <translation>蓝图图表能否设置该值？</translation>
    </message>
    <message>
        <source>Details and graphs</source>
        <translation>细节面板和图表</translation>
    </message>
    <message>
        <source>Replicate</source>
        <translation>网络复制</translation>
    </message>
    <message>
        <source>Replication</source>
        <translation>网络复制</translation>
    </message>
    <message>
        <source>Does the server&apos;s value reach clients?</source>
        <translation>服务器的值是否会到达客户端？</translation>
    </message>
    <message>
        <source>Animate</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>Save level</source>
        <translation>保存关卡</translation>
    </message>
    <message>
        <source>Package game</source>
        <translation>打包游戏</translation>
    </message>
    <message>
        <source>Save to slot</source>
        <translation>存档槽</translation>
    </message>
    <message>
        <source>Custom save</source>
        <translation>自定义存档</translation>
    </message>
    <message>
        <source>Duplicate asset</source>
        <translation>复制资产</translation>
    </message>
    <message>
        <source>Play in editor</source>
        <translation>PIE 运行</translation>
    </message>
    <message>
        <source>Duplicate actor</source>
        <translation>复制 Actor</translation>
    </message>
    <message>
        <source>Export T3D</source>
        <translation>导出 T3D</translation>
    </message>
    <message>
        <source>Save defaults</source>
        <translation>保存默认值</translation>
    </message>
    <message>
        <source>Move actor</source>
        <translation>移动 Actor</translation>
    </message>
    <message>
        <source>Construction rerun</source>
        <translation>重新构造</translation>
    </message>
    <message>
        <source>Does the value survive moving or editing a placed actor, which reruns its construction?</source>
        <translation>移动或编辑已放置的 Actor 会重新运行其构造过程，该值是否会保留？</translation>
    </message>
    <message>
        <source>Compile</source>
        <translation>编译</translation>
    </message>
    <message>
        <source>Blueprint recompile</source>
        <translation>重新编译蓝图</translation>
    </message>
    <message>
        <source>Does a placed instance keep the value when its Blueprint is compiled?</source>
        <translation>编译蓝图时，已放置的实例是否保留该值？</translation>
    </message>
    <message>
        <source>Survival</source>
        <translation>值保留</translation>
    </message>
</context>
<context>
    <name>random-default</name>
    <message>
        <source>%1 starts as %2, which differs each time, so the engine&apos;s test of struct defaults logs an error for it. Set it where a %3 is made, or add meta=(%4).</source>
        <translation>%1 的初始值为 %2，每次都不同，因此引擎的结构体默认值测试会为其记录错误。请在创建 %3 处设置它，或添加 meta=(%4)。</translation>
    </message>
    <message>
        <source>A USTRUCT member with a random default</source>
        <translation>默认值随机的 USTRUCT 成员</translation>
    </message>
</context>
<context>
    <name>rare-flag-assumed</name>
    <message>
        <source>This source does not record SkipSerialization, which would drop the value. It is rare, and taken as absent.</source>
        <translation>此来源未记录会导致值被丢弃的 SkipSerialization。它很少见，因此视为不存在。</translation>
    </message>
</context>
<context>
    <name>reach</name>
    <message>
        <source>Can Sequencer bind the object?</source>
        <translation>Sequencer 能否绑定该对象？</translation>
    </message>
</context>
<context>
    <name>reached-by</name>
    <message>
        <source>member %1</source>
        <translation>成员 %1</translation>
    </message>
    <message>
        <source>members of %1</source>
        <translation>%1 的成员</translation>
    </message>
    <message>
        <source>base struct</source>
        <translation>基结构体</translation>
    </message>
    <message>
        <source>parameter %1</source>
        <translation>参数 %1</translation>
    </message>
    <message>
        <source>return value</source>
        <translation>返回值</translation>
    </message>
</context>
<context>
    <name>read-only-pointer</name>
    <message>
        <source>A graph can still set the properties of the object that %1 points to.</source>
        <translation>图表仍可设置 %1 所指对象的属性。</translation>
    </message>
</context>
<context>
    <name>readable</name>
    <message>
        <source>Graphs can read %1</source>
        <translation>图表可以读取 %1</translation>
    </message>
</context>
<context>
    <name>reading-problem</name>
    <message>
        <source>Found while reading the project</source>
        <translation>读取项目时发现</translation>
    </message>
</context>
<context>
    <name>reading-project</name>
    <message>
        <source>Reading %1…</source>
        <translation>正在读取 %1…</translation>
    </message>
</context>
<context>
    <name>rebuilding-scope</name>
    <message>
        <source>This is for a placed instance whose construction code leaves the property alone. What Live Coding does is not known.</source>
        <translation>这适用于构造代码不改动该属性的已放置实例。实时代码编写（Live Coding）的行为尚不清楚。</translation>
    </message>
</context>
<context>
    <name>redirect-legacy-key</name>
    <message>
        <source>%1 is read only under [%2].</source>
        <translation>%1 只有在 [%2] 下才会被读取。</translation>
    </message>
</context>
<context>
    <name>redirect-repeated</name>
    <message>
        <source>Line %1 already redirects %2 to %3, and the first one wins.</source>
        <translation>第 %1 行已将 %2 重定向到 %3，以第一条为准。</translation>
    </message>
</context>
<context>
    <name>redirect-unbalanced</name>
    <message>
        <source>Its value must stand in parentheses, with every quote and ( closed.</source>
        <translation>其值必须放在圆括号中，且所有引号和 ( 都要闭合。</translation>
    </message>
</context>
<context>
    <name>redirect-unknown-key</name>
    <message>
        <source>%1 is no kind of redirect. Write %2.</source>
        <translation>%1 不是重定向的种类。请写成 %2。</translation>
    </message>
    <message>
        <source>%1 is no kind of redirect. The kinds are %2.</source>
        <translation>%1 不是重定向的种类。可用种类为 %2。</translation>
    </message>
</context>
<context>
    <name>redirect-unloaded-file</name>
    <message>
        <source>It loads no file of this name or folder. Move the file&apos;s redirects to Config/Default%1.ini.</source>
        <translation>引擎不加载此名称或此文件夹中的文件。请将该文件的重定向移到 Config/Default%1.ini。</translation>
    </message>
</context>
<context>
    <name>redirect-without-equals</name>
    <message>
        <source>The = after %1 is missing.</source>
        <translation>%1 之后缺少 =。</translation>
    </message>
</context>
<context>
    <name>redirect-without-field</name>
    <message>
        <source>It has no %1.</source>
        <translation>它缺少 %1。</translation>
    </message>
</context>
<context>
    <name>redirect-without-plus</name>
    <message>
        <source>Without a + before it, the next %1 line replaces it.</source>
        <translation>它前面没有 +，因此会被下一个 %1 行替换。</translation>
    </message>
</context>
<context>
    <name>redirect-wrong-section</name>
    <message>
        <source>It stands under [%1], not [CoreRedirects].</source>
        <translation>它位于 [%1] 下，而不是 [CoreRedirects] 下。</translation>
    </message>
</context>
<context>
    <name>reference</name>
    <message>
        <source>Cloned or shared?</source>
        <translation>克隆还是共享？</translation>
    </message>
</context>
<context>
    <name>reference-sent</name>
    <message>
        <source>Only the reference is sent. A client resolves it if the object is an asset, is placed in the level or replicates itself.</source>
        <translation>只发送引用。如果对象是资产、已放置在关卡中或自身进行网络复制，客户端就能解析它。</translation>
    </message>
</context>
<context>
    <name>registered</name>
    <message>
        <source>%2::GetLifetimeReplicatedProps registers %1.</source>
        <translation>%2::GetLifetimeReplicatedProps 注册了 %1。</translation>
    </message>
    <message>
        <source>The engine registers %1, as it does every replicated Blueprint variable.</source>
        <translation>引擎会注册 %1，所有参与网络复制的蓝图变量都是如此。</translation>
    </message>
    <message>
        <source>The engine is taken to register %1. Its condition is in the engine&apos;s source.</source>
        <translation>假定引擎注册了 %1。其条件见引擎源码。</translation>
    </message>
</context>
<context>
    <name>registration-disabled</name>
    <message>
        <source>%2::GetLifetimeReplicatedProps disables %1.</source>
        <translation>%2::GetLifetimeReplicatedProps 禁用了 %1。</translation>
    </message>
</context>
<context>
    <name>registration-unfollowed</name>
    <message>
        <source>%2::GetLifetimeReplicatedProps has code that could not be followed, and that may decide how %1 is registered. Read that line.</source>
        <translation>%2::GetLifetimeReplicatedProps 中有无法分析的代码，它可能决定 %1 的注册方式。请查看该行。</translation>
    </message>
</context>
<context>
    <name>registration-unread</name>
    <message>
        <source>It is not known whether the engine&apos;s %2 registers Blueprint variables such as %1. Try it with two players.</source>
        <translation>无法确定引擎的 %2 是否会注册 %1 这样的蓝图变量。请用两名玩家测试。</translation>
    </message>
    <message>
        <source>%2::GetLifetimeReplicatedProps was not read, so it is not known how %1 is registered. Open the whole project, with its .cpp files.</source>
        <translation>未读取 %2::GetLifetimeReplicatedProps，因此无法确定 %1 的注册方式。请打开包含 .cpp 文件的整个项目。</translation>
    </message>
</context>
<context>
    <name>rejected-directive</name>
    <message>
        <source>UnrealHeaderTool does not accept #%1 here. It was ignored.</source>
        <translation>UnrealHeaderTool 不接受此处的 #%1，已忽略。</translation>
    </message>
</context>
<context>
    <name>removed</name>
    <message>
        <source>%1 was removed</source>
        <translation>移除了 %1</translation>
    </message>
</context>
<context>
    <name>rename-children</name>
    <message>
        <source>Blueprints that derive from it, and cannot load without the redirect: %1.</source>
        <translation>派生自它、没有重定向就无法加载的蓝图：%1。</translation>
    </message>
</context>
<context>
    <name>rename-cost</name>
    <message>
        <source>Stored values that are lost: %1</source>
        <translation>会丢失的存储值：%1</translation>
    </message>
</context>
<context>
    <name>rename-engine</name>
    <message>
        <source>%1 belongs to the engine, so it cannot be renamed.</source>
        <translation>%1 属于引擎，因此无法重命名。</translation>
    </message>
</context>
<context>
    <name>rename-group</name>
    <message>
        <source>With or without a redirect: %1. %3</source>
        <translation>无论有无重定向：%1。%3</translation>
    </message>
    <message>
        <source>Without a redirect: %1. With it: %2. %3</source>
        <translation>无重定向：%1。有重定向：%2。%3</translation>
    </message>
</context>
<context>
    <name>rename-heading</name>
    <message>
        <source>Renaming %1 to %2</source>
        <translation>将 %1 重命名为 %2</translation>
    </message>
</context>
<context>
    <name>rename-in-editor</name>
    <message>
        <source>Rename it in the editor, which needs no redirect for a Blueprint. The line serves what it cannot reach.</source>
        <translation>请在编辑器中重命名，编辑器对蓝图无需重定向。此行用于编辑器处理不到的内容。</translation>
    </message>
</context>
<context>
    <name>rename-invalid</name>
    <message>
        <source>&quot;%1&quot; is no valid name. Give the new name alone, in letters, digits and underscores.</source>
        <translation>“%1”不是有效的名称。请只提供新名称，且仅含字母、数字和下划线。</translation>
    </message>
</context>
<context>
    <name>rename-line</name>
    <message>
        <source>Add under [CoreRedirects] in %1: %2</source>
        <translation>在 %1 的 [CoreRedirects] 下添加：%2</translation>
    </message>
</context>
<context>
    <name>rename-line-below</name>
    <message>
        <source>Add to %1:</source>
        <translation>添加到 %1：</translation>
    </message>
</context>
<context>
    <name>rename-lost-value</name>
    <message>
        <source>%1, %2: %3 = %4</source>
        <translation>%1，%2：%3 = %4</translation>
    </message>
</context>
<context>
    <name>rename-member-redirect</name>
    <message>
        <source>A property redirect needs its type&apos;s current name, so change %1 to %2 in the one at %3.</source>
        <translation>属性重定向需要使用其类型的当前名称，因此请将 %3 处重定向中的 %1 改为 %2。</translation>
    </message>
</context>
<context>
    <name>rename-more-values</name>
    <message>
        <source>and %1 more</source>
        <translation>及另外 %1 个</translation>
    </message>
</context>
<context>
    <name>rename-older-redirect</name>
    <message>
        <source>Redirects do not chain, so change the NewName of the one at %1 to %2 as well.</source>
        <translation>重定向不会链式生效，因此请将 %1 处重定向的 NewName 也改为 %2。</translation>
    </message>
</context>
<context>
    <name>rename-prefix</name>
    <message>
        <source>The new name needs the prefix letter too, as in %1%2.</source>
        <translation>新名称也需要前缀字母，例如 %1%2。</translation>
    </message>
</context>
<context>
    <name>rename-redirected</name>
    <message>
        <source>what assets store follows it</source>
        <translation>资产存储的内容会随之迁移</translation>
    </message>
</context>
<context>
    <name>rename-same</name>
    <message>
        <source>%1 has that name already.</source>
        <translation>%1 已是该名称。</translation>
    </message>
</context>
<context>
    <name>rename-save-slots</name>
    <message>
        <source>Players&apos; save files lose the value even with the redirect, since a packaged game ignores it in SaveGameToSlot. Keep the old member as %1_DEPRECATED and copy it over.</source>
        <translation>即使有重定向，玩家的存档文件也会丢失该值，因为打包后的游戏在 SaveGameToSlot 中会忽略重定向。请将旧成员保留为 %1_DEPRECATED，并将其值拷贝过去。</translation>
    </message>
</context>
<context>
    <name>rename-summary</name>
    <message>
        <source>No use that was found is lost or breaks.</source>
        <translation>已找到的使用位置均不会丢失或失效。</translation>
    </message>
    <message>
        <source>Uses that are lost or break without a redirect: %1 of %2. With it, none.</source>
        <translation>无重定向时，%2 处使用中有 %1 处会丢失或失效。有重定向时则没有。</translation>
    </message>
    <message>
        <source>Uses that are lost or break without a redirect: %1 of %2. Even with it, %3 to mend.</source>
        <translation>无重定向时，%2 处使用中有 %1 处会丢失或失效。即使有重定向，仍有 %3 处需要修改。</translation>
    </message>
</context>
<context>
    <name>rename-taken</name>
    <message>
        <source>The engine already knows %1 by that name.</source>
        <translation>%1 在引擎中已是该名称。</translation>
    </message>
    <message>
        <source>%1 already has a member called %2.</source>
        <translation>%1 已有名为 %2 的成员。</translation>
    </message>
</context>
<context>
    <name>rename-type-in-code</name>
    <message>
        <source>C++, and variables and pins that only have the type, are not listed.</source>
        <translation>不列出 C++ 代码，以及仅使用该类型的变量和引脚。</translation>
    </message>
</context>
<context>
    <name>rename-unredirected</name>
    <message>
        <source>no redirect leads assets there</source>
        <translation>没有重定向将资产引向那里</translation>
    </message>
</context>
<context>
    <name>rename-without-subject</name>
    <message>
        <source>--rename needs the SUBJECT to rename, such as ALamp::Glow.</source>
        <translation>--rename 需要指定要重命名的 SUBJECT，例如 ALamp::Glow。</translation>
    </message>
</context>
<context>
    <name>renamed</name>
    <message>
        <source>%1 was renamed to %2</source>
        <translation>%1 已重命名为 %2</translation>
    </message>
    <message>
        <source>%1 seems to have been renamed to %2</source>
        <translation>%1 似乎已重命名为 %2</translation>
    </message>
    <message>
        <source>The module %1 was renamed to %2</source>
        <translation>模块 %1 已重命名为 %2</translation>
    </message>
</context>
<context>
    <name>rep-notify-function</name>
    <message>
        <source>%1, which ReplicatedUsing names, returns a value, so UnrealHeaderTool rejects it. Make it return void.</source>
        <translation>ReplicatedUsing 指定的 %1 有返回值，因此 UnrealHeaderTool 会报错。请改为返回 void。</translation>
    </message>
    <message>
        <source>A missing or unfit ReplicatedUsing function</source>
        <translation>ReplicatedUsing 函数缺失或不符合要求</translation>
    </message>
</context>
<context>
    <name>repeated-field</name>
    <message>
        <source>%1 is given twice.</source>
        <translation>%1 出现了两次。</translation>
    </message>
</context>
<context>
    <name>repeated-member</name>
    <message>
        <source>%1 has %2 twice.</source>
        <translation>%1 中 %2 出现了两次。</translation>
    </message>
</context>
<context>
    <name>replaced-later</name>
    <message>
        <source>%1 assigns %2 again. The events stay with the first object.</source>
        <translation>%1 再次为 %2 赋值。事件仍绑定在第一个对象上。</translation>
    </message>
</context>
<context>
    <name>replicated</name>
    <message>
        <source>%1 is marked for replication.</source>
        <translation>%1 已标记为参与网络复制。</translation>
    </message>
</context>
<context>
    <name>replicated-container</name>
    <message>
        <source>%1 is replicated, which UnrealHeaderTool rejects for %2. Replicate a TArray instead.</source>
        <translation>%1 参与网络复制，而 UnrealHeaderTool 不允许 %2 这样做。请改用 TArray 进行网络复制。</translation>
    </message>
    <message>
        <source>%1 is replicated, but its member %2 is a map or a set, which cannot be. Mark %2 NotReplicated, or make it a TArray.</source>
        <translation>%1 参与网络复制，但其成员 %2 是映射或集合，无法进行网络复制。请将 %2 标记为 NotReplicated，或改为 TArray。</translation>
    </message>
    <message>
        <source>A replicated map, set or optional</source>
        <translation>参与网络复制的映射、集合或可选值</translation>
    </message>
</context>
<context>
    <name>replicated-delegate</name>
    <message>
        <source>%1 is a delegate, which sends nothing over the network. Broadcast it from a RepNotify or a multicast RPC.</source>
        <translation>%1 是委托，不会通过网络发送任何内容。请在 RepNotify 或多播 RPC 中广播它。</translation>
    </message>
</context>
<context>
    <name>replicated-holder</name>
    <message>
        <source>%1 is held by the replicated property %2::%3. Whether that reaches clients is its own question.</source>
        <translation>%1 由参与网络复制的属性 %2::%3 持有。该属性是否到达客户端需另行判断。</translation>
    </message>
</context>
<context>
    <name>replicated-not-registered</name>
    <message>
        <source>Replicated but never registered</source>
        <translation>标记为 Replicated 却从未注册</translation>
    </message>
    <message>
        <source>%1 From UE 5.6 the engine then sends it to every client, with no condition.</source>
        <translation>%1 从 UE 5.6 起，引擎会将其无条件发往所有客户端。</translation>
    </message>
    <message>
        <source>%1 It may never reach clients.</source>
        <translation>%1 它可能永远不会到达客户端。</translation>
    </message>
    <message>
        <source>%1 It never reaches clients.</source>
        <translation>%1 它永远不会到达客户端。</translation>
    </message>
    <message>
        <source>%1 is Replicated, but %2::GetLifetimeReplicatedProps does not register it.</source>
        <translation>%1 标记为 Replicated，但 %2::GetLifetimeReplicatedProps 未注册它。</translation>
    </message>
    <message>
        <source>%1 Add DOREPLIFETIME(%2, %3) there, or DISABLE_REPLICATED_PROPERTY if it is not to be sent.</source>
        <translation>%1 请在那里添加 DOREPLIFETIME(%2, %3)；如果不需要发送，则添加 DISABLE_REPLICATED_PROPERTY。</translation>
    </message>
    <message>
        <source>The properties are registered here.</source>
        <translation>属性在此处注册。</translation>
    </message>
</context>
<context>
    <name>replicates</name>
    <message>
        <source>%1 reaches clients</source>
        <translation>%1 会到达客户端</translation>
    </message>
</context>
<context>
    <name>replicating-blueprints</name>
    <message>
        <source>These Blueprints of it do replicate: %1.</source>
        <translation>它的以下蓝图会进行网络复制：%1。</translation>
    </message>
</context>
<context>
    <name>replication-skips-super</name>
    <message>
        <source>%1::GetLifetimeReplicatedProps does not call Super, so what it inherits, such as %2, is not registered.</source>
        <translation>%1::GetLifetimeReplicatedProps 未调用 Super，因此它继承的属性（如 %2）不会注册。</translation>
    </message>
    <message>
        <source>GetLifetimeReplicatedProps without its Super call</source>
        <translation>GetLifetimeReplicatedProps 未调用 Super</translation>
    </message>
</context>
<context>
    <name>report-cancelled</name>
    <message>
        <source>The report was cancelled.</source>
        <translation>报告已取消。</translation>
    </message>
</context>
<context>
    <name>report-filtered</name>
    <message>
        <source>Only the rows that match: %1</source>
        <translation>仅含匹配以下条件的行：%1</translation>
    </message>
</context>
<context>
    <name>report-lacks-overrides</name>
    <message>
        <source>This report does not record whether %1 overrides GetComponentInstanceData. Open the project, or save a new report of all of it.</source>
        <translation>此报告未记录 %1 是否重写了 GetComponentInstanceData。请打开项目，或重新保存整个项目的报告。</translation>
    </message>
</context>
<context>
    <name>report-lacks-replication</name>
    <message>
        <source>This report does not record how %1 is registered. Open the project, or save a new report of all of it.</source>
        <translation>此报告未记录 %1 的注册方式。请打开项目，或重新保存整个项目的报告。</translation>
    </message>
</context>
<context>
    <name>report-missing-field</name>
    <message>
        <source>%1 is missing.</source>
        <translation>缺少 %1。</translation>
    </message>
</context>
<context>
    <name>report-not-boolean</name>
    <message>
        <source>%1 is neither true nor false.</source>
        <translation>%1 既不是 true 也不是 false。</translation>
    </message>
</context>
<context>
    <name>report-not-flags</name>
    <message>
        <source>%1 is not 0x and 16 hex digits.</source>
        <translation>%1 不是 0x 加 16 位十六进制数字。</translation>
    </message>
</context>
<context>
    <name>report-not-json</name>
    <message>
        <source>The report is cut short or is not valid JSON: %1</source>
        <translation>报告被截断或不是有效的 JSON：%1</translation>
    </message>
</context>
<context>
    <name>report-not-list</name>
    <message>
        <source>%1 is not a list.</source>
        <translation>%1 不是列表。</translation>
    </message>
</context>
<context>
    <name>report-not-number</name>
    <message>
        <source>%1 is not a whole number from 0 up.</source>
        <translation>%1 不是非负整数。</translation>
    </message>
</context>
<context>
    <name>report-not-object</name>
    <message>
        <source>%1 is not an object.</source>
        <translation>%1 不是对象。</translation>
    </message>
</context>
<context>
    <name>report-not-pair</name>
    <message>
        <source>%1 is not a key with an optional value.</source>
        <translation>%1 不是带可选值的键。</translation>
    </message>
</context>
<context>
    <name>report-not-severity</name>
    <message>
        <source>%1 is not a check with its severity.</source>
        <translation>%1 不是检查项及其严重级别。</translation>
    </message>
</context>
<context>
    <name>report-not-text</name>
    <message>
        <source>%1 is not text.</source>
        <translation>%1 不是文本。</translation>
    </message>
</context>
<context>
    <name>report-not-version</name>
    <message>
        <source>%1 is no version of Unreal Engine 4 or 5.</source>
        <translation>%1 不是虚幻引擎 4 或 5 的版本号。</translation>
    </message>
</context>
<context>
    <name>report-of-view</name>
    <message>
        <source>Only the rows of the exported view.</source>
        <translation>仅含所导出视图中的行。</translation>
    </message>
</context>
<context>
    <name>report-totals</name>
    <message>
        <source>Types: %1. Properties: %2. Members without UPROPERTY: %3.</source>
        <translation>类型：%1。属性：%2。无 UPROPERTY 的成员：%3。</translation>
    </message>
</context>
<context>
    <name>report-unknown-word</name>
    <message>
        <source>%1 holds a word that this version of Propscope does not know.</source>
        <translation>%1 含有此版本的 Propscope 无法识别的词。</translation>
    </message>
</context>
<context>
    <name>report-unlisted-file</name>
    <message>
        <source>%1 names a file that the report does not list.</source>
        <translation>%1 指定了报告中未列出的文件。</translation>
    </message>
</context>
<context>
    <name>report-version-zero</name>
    <message>
        <source>%1 is 0, but versions begin at 1.</source>
        <translation>%1 为 0，但版本号从 1 开始。</translation>
    </message>
</context>
<context>
    <name>rewritten-specifiers</name>
    <message>
        <source>UE4SS rewrote this header&apos;s specifiers, so its edit and Blueprint flags say nothing about the game.</source>
        <translation>UE4SS 改写了此头文件的说明符，因此其编辑和蓝图标志不能反映游戏的实际情况。</translation>
    </message>
</context>
<context>
    <name>rig-out-of-range</name>
    <message>
        <source>A bone or socket of %1 has a transform that is not finite or is far too large.</source>
        <translation>%1 的某个骨骼或插槽的变换不是有限值，或数值过大。</translation>
    </message>
</context>
<context>
    <name>route-by-member</name>
    <message>
        <source>Its members are animated one by one. Select one, such as %1, to see how.</source>
        <translation>其成员需逐个制作动画。选择其中一个（如 %1）可查看方法。</translation>
    </message>
</context>
<context>
    <name>rule-release-unknown</name>
    <message>
        <source>The two rules disagree, and it is not known which of them UE 5.2 has. Look in the + Track menu, or apply a fix that satisfies both.</source>
        <translation>两条规则的结论不一致，且无法确定 UE 5.2 采用哪一条。请查看“+ 轨道”菜单，或应用同时满足两者的修复。</translation>
    </message>
</context>
<context>
    <name>run-construction-script</name>
    <message>
        <source>If the Construction Script applies the value, tick Run Construction Script in Sequencer in Class Settings. That works in the editor only.</source>
        <translation>如果由构造脚本应用该值，请在类设置中勾选“在 Sequencer 中运行构造脚本”。这仅在编辑器中有效。</translation>
    </message>
</context>
<context>
    <name>run-time-matters</name>
    <message>
        <source>Only changes made on the server are sent. Relevancy, dormancy and Iris filters are decided at run time, and are not judged.</source>
        <translation>只发送在服务器上所做的更改。相关性、休眠和 Iris 过滤器在运行时决定，不在判断范围内。</translation>
    </message>
</context>
<context>
    <name>same-missing-parent</name>
    <message>
        <source>Nor is it known %1, since %2 was not found.</source>
        <translation>由于未找到 %2，同样无法确定 %1。</translation>
    </message>
</context>
<context>
    <name>sarif-help</name>
    <message>
        <source>%1. Each finding says what to change; docs/checks.md in the manual lists the checks. To accept one in source, put `// propscope: ignore(%2)` above its line. To turn them all off, set &quot;%2&quot; to &quot;off&quot; under &quot;severities&quot; in .propscope.json.</source>
        <translation>%1。每条检查结果都会说明需要更改什么；手册中的 docs/checks.md 列出了所有检查项。要在源码中接受某一条，请在该行上方写入 `// propscope: ignore(%2)`。要全部停用，请在 .propscope.json 的 &quot;severities&quot; 下将 &quot;%2&quot; 设为 &quot;off&quot;。</translation>
    </message>
</context>
<context>
    <name>sarif-severity</name>
    <message>
        <source>The build fails, or a file could not be read.</source>
        <translation>构建会失败，或有文件无法读取。</translation>
    </message>
    <message>
        <source>It may build, but does not do what it appears to.</source>
        <translation>也许能构建，但实际行为与看起来的不同。</translation>
    </message>
    <message>
        <source>It is worth a look, and never fails a run.</source>
        <translation>值得一看，但绝不会导致运行失败。</translation>
    </message>
</context>
<context>
    <name>save-config-allowed</name>
    <message>
        <source>[SectionsToSave] allows this section.</source>
        <translation>[SectionsToSave] 允许此分段。</translation>
    </message>
</context>
<context>
    <name>save-config-engine-list</name>
    <message>
        <source>From UE 5.4 that file keeps only the sections under [SectionsToSave]. See the engine&apos;s Base%1.ini.</source>
        <translation>从 UE 5.4 起，该文件只保留 [SectionsToSave] 下列出的分段。请参阅引擎的 Base%1.ini。</translation>
    </message>
</context>
<context>
    <name>save-config-exempt</name>
    <message>
        <source>%1.ini keeps every section.</source>
        <translation>%1.ini 会保留所有分段。</translation>
    </message>
</context>
<context>
    <name>save-config-not-allowed</name>
    <message>
        <source>From UE 5.4, SaveConfig() writes only the sections that [SectionsToSave] allows. To allow this one, add +Section=%2 under that heading in %1.</source>
        <translation>从 UE 5.4 起，SaveConfig() 只写入 [SectionsToSave] 允许的分段。要允许此分段，请在 %1 的该标题下添加 +Section=%2。</translation>
    </message>
</context>
<context>
    <name>save-config-target</name>
    <message>
        <source>SaveConfig() writes to Saved/Config/&lt;Platform&gt;/%1.ini, even with DefaultConfig. On that machine it then wins over the project&apos;s files.</source>
        <translation>即使带有 DefaultConfig，SaveConfig() 也会写入 Saved/Config/&lt;Platform&gt;/%1.ini。此后在该机器上，它优先于项目的文件。</translation>
    </message>
</context>
<context>
    <name>saveConfig</name>
    <message>
        <source>Does SaveConfig() keep it?</source>
        <translation>SaveConfig() 是否会保留它？</translation>
    </message>
</context>
<context>
    <name>savegame-empty-struct</name>
    <message>
        <source>%1 has SaveGame, but no member of %2 has it, so a SaveGame archive stores none of its values. Add SaveGame to the members to keep.</source>
        <translation>%1 带有 SaveGame，但 %2 的成员都没有，因此 SaveGame 归档不会存储它的任何值。请为需要保留的成员添加 SaveGame。</translation>
    </message>
    <message>
        <source>SaveGame on a struct with no SaveGame member</source>
        <translation>结构体带有 SaveGame，但没有 SaveGame 成员</translation>
    </message>
</context>
<context>
    <name>savegame-unreachable</name>
    <message>
        <source>%1 has SaveGame, but %2 keeps it out of a saved game. Remove one of the two.</source>
        <translation>%1 带有 SaveGame，但 %2 使其无法写入游戏存档。请移除其中之一。</translation>
    </message>
    <message>
        <source>%1 has SaveGame, but no property that holds %2 has it, so a SaveGame archive never gets there. Add SaveGame to %3::%4.</source>
        <translation>%1 带有 SaveGame，但持有 %2 的属性都没有，因此 SaveGame 归档永远访问不到它。请为 %3::%4 添加 SaveGame。</translation>
    </message>
    <message>
        <source>SaveGame that no archive reaches</source>
        <translation>任何归档都访问不到的 SaveGame</translation>
    </message>
</context>
<context>
    <name>saving</name>
    <message>
        <source>Where the editor saves it</source>
        <translation>编辑器的保存位置</translation>
    </message>
</context>
<context>
    <name>scene-bad-value</name>
    <message>
        <source>%1: the value on line %2 is not valid JSON. NaN and infinity are not allowed, and text needs double quotes.</source>
        <translation>%1：第 %2 行的值不是有效的 JSON。不允许 NaN 和无穷大，文本需要加双引号。</translation>
    </message>
</context>
<context>
    <name>scene-bad-version</name>
    <message>
        <source>version: there is no scene version %1.</source>
        <translation>version：不存在场景版本 %1。</translation>
    </message>
</context>
<context>
    <name>scene-syntax</name>
    <message>
        <source>Not valid JSON on line %1: %2.</source>
        <translation>第 %1 行不是有效的 JSON：%2。</translation>
    </message>
</context>
<context>
    <name>scene-syntax-near</name>
    <message>
        <source>Not valid JSON on line %1, at or after %2: %3.</source>
        <translation>第 %1 行在 %2 处或其后不是有效的 JSON：%3。</translation>
    </message>
</context>
<context>
    <name>scene-too-large</name>
    <message>
        <source>A scene may have at most %1 MB.</source>
        <translation>场景最大为 %1 MB。</translation>
    </message>
</context>
<context>
    <name>scene-too-new</name>
    <message>
        <source>version: the scene has version %1, and this Propscope reads up to %2. Update Propscope.</source>
        <translation>version：场景版本为 %1，而当前 Propscope 最高支持 %2。请更新 Propscope。</translation>
    </message>
</context>
<context>
    <name>section</name>
    <message>
        <source>Section</source>
        <translation>分段</translation>
    </message>
</context>
<context>
    <name>selectable</name>
    <message>
        <source>%1 is a hard object reference that Blueprints can see, so it can be selected in My Blueprint.</source>
        <translation>%1 是对蓝图可见的对象硬引用，因此可在“我的蓝图”中选中。</translation>
    </message>
</context>
<context>
    <name>sequencer-version</name>
    <message>
        <source>The rule was read in the source of UE 4.18, 4.25, 5.0, 5.1 and 5.3 to 5.6. For %1 it is inferred from those.</source>
        <translation>该规则见于 UE 4.18、4.25、5.0、5.1 及 5.3 至 5.6 的源码。%1 的规则由此推断。</translation>
    </message>
</context>
<context>
    <name>serialize-may-carry</name>
    <message>
        <source>%1 is not copied as a property, but %2::Serialize may carry it over while the C++ class stays the same. Read that function.</source>
        <translation>%1 不会作为属性拷贝，但只要 C++ 类不变，%2::Serialize 就可能将其带过去。请查看该函数。</translation>
    </message>
</context>
<context>
    <name>serialize-may-write</name>
    <message>
        <source>The engine&apos;s filters skip it, but %2::Serialize passes the archive on to code that may write %1. Read that function.</source>
        <translation>引擎的过滤器会跳过它，但 %2::Serialize 将归档传给了可能写入 %1 的代码。请查看该函数。</translation>
    </message>
    <message>
        <source>The engine&apos;s filters skip it, but %2::Serialize names %1 and may write it by hand. Read that line.</source>
        <translation>引擎的过滤器会跳过它，但 %2::Serialize 提及了 %1，可能会手动写入。请查看该行。</translation>
    </message>
</context>
<context>
    <name>serialize-skips-super</name>
    <message>
        <source>%1::Serialize does not call Super::Serialize, which is what writes the properties. Read that function.</source>
        <translation>%1::Serialize 未调用负责写入属性的 Super::Serialize。请查看该函数。</translation>
    </message>
</context>
<context>
    <name>serialize-unread</name>
    <message>
        <source>The engine&apos;s filters skip it, but %2 overrides Serialize, whose body was not read. Open the whole project, with its .cpp files.</source>
        <translation>引擎的过滤器会跳过它，但 %2 重写了 Serialize，而其函数体未被读取。请打开包含 .cpp 文件的整个项目。</translation>
    </message>
</context>
<context>
    <name>serialized-by-hand</name>
    <message>
        <source>The engine&apos;s filters skip %1, but %2::Serialize writes it by hand.</source>
        <translation>引擎的过滤器会跳过 %1，但 %2::Serialize 会手动写入它。</translation>
    </message>
</context>
<context>
    <name>server-only-actor</name>
    <message>
        <source>%1 exists only on the server. Keep the value in the game state, a player state or a pawn.</source>
        <translation>%1 仅存在于服务器上。请将该值放在游戏状态、玩家状态或 Pawn 中。</translation>
    </message>
</context>
<context>
    <name>set-by-code</name>
    <message>
        <source>%1 is not editable, so code probably works it out and would overwrite the keys. If so, key the setting that it comes from.</source>
        <translation>%1 不可编辑，因此很可能由代码算出，并会覆盖关键帧的值。如果是这样，请为它所依据的设置添加关键帧。</translation>
    </message>
</context>
<context>
    <name>set-by-engine</name>
    <message>
        <source>The engine sets %1 before it binds.</source>
        <translation>引擎会在绑定之前设置 %1。</translation>
    </message>
</context>
<context>
    <name>set-here</name>
    <message>
        <source>It is set here.</source>
        <translation>在此处设置。</translation>
    </message>
</context>
<context>
    <name>set-in-constructor</name>
    <message>
        <source>%1 is set in the constructor, which is in time.</source>
        <translation>%1 在构造函数中设置，赶得上绑定。</translation>
    </message>
</context>
<context>
    <name>set-late-or-unseen</name>
    <message>
        <source>%2 sets %1 after binding, which is too late, unless a method that the constructor calls sets it first. Read those.</source>
        <translation>%2 在绑定之后才设置 %1，为时已晚，除非构造函数调用的某个方法先设置了它。请查看这些方法。</translation>
    </message>
</context>
<context>
    <name>set-on-create-widget</name>
    <message>
        <source>%1 is exposed on spawn, but Create Widget assigns its pins after Initialize: too late.</source>
        <translation>%1 在生成时公开，但“创建控件”节点在 Initialize 之后才为其引脚赋值，为时已晚。</translation>
    </message>
</context>
<context>
    <name>set-on-spawn</name>
    <message>
        <source>%1 is exposed on spawn, and a value passed there is in time.</source>
        <translation>%1 在生成时公开，此时传入的值赶得上绑定。</translation>
    </message>
</context>
<context>
    <name>set-too-late</name>
    <message>
        <source>%1 is first set in %2, after binding. A null variable is skipped silently and never tried again.</source>
        <translation>%1 首次设置是在 %2 中，晚于绑定。为空的变量会被静默跳过，且不再重试。</translation>
    </message>
</context>
<context>
    <name>set-unseen</name>
    <message>
        <source>No assignment of %1 was seen. It is read once, at binding, and skipped silently if it is null then: check that it is set by that moment.</source>
        <translation>未发现对 %1 的赋值。它只在绑定时读取一次，届时若为空则被静默跳过：请确认在此之前已设置。</translation>
    </message>
</context>
<context>
    <name>settable</name>
    <message>
        <source>Graphs can set %1</source>
        <translation>图表可以设置 %1</translation>
    </message>
</context>
<context>
    <name>setter-call-in-editor</name>
    <message>
        <source>In the editor&apos;s preview, a Blueprint function may need Call In Editor.</source>
        <translation>在编辑器预览中，蓝图函数可能需要勾选“在编辑器中调用”。</translation>
    </message>
</context>
<context>
    <name>setter-captures-member</name>
    <message>
        <source>Sequencer looks up a struct member&apos;s setter by the member&apos;s name, so animating %1 calls %2::%3, which was written for something else, and leaves the member unchanged. Rename one of the two.</source>
        <translation>Sequencer 按成员名称查找结构体成员的 setter，因此为 %1 制作动画会调用本为其他用途编写的 %2::%3，而该成员保持不变。请重命名其中之一。</translation>
    </message>
    <message>
        <source>Animating %1 calls %2::%3 instead of writing the member. If that function does not store %1, rename one of the two.</source>
        <translation>为 %1 制作动画会调用 %2::%3，而不是写入该成员。如果该函数不存储 %1，请重命名其中之一。</translation>
    </message>
    <message>
        <source>An unrelated setter that captures a struct member</source>
        <translation>无关的 setter 截获了结构体成员</translation>
    </message>
    <message>
        <source>A struct member is looked up by its own name, so %1 gets the value whether or not it was written for %2.</source>
        <translation>结构体成员按自身名称查找，因此无论 %1 是否为 %2 编写，都会收到该值。</translation>
    </message>
</context>
<context>
    <name>setter-deprecated</name>
    <message>
        <source>%1::%2 is marked DeprecatedFunction, so it does not count.</source>
        <translation>%1::%2 被标记为 DeprecatedFunction，因此不算在内。</translation>
    </message>
</context>
<context>
    <name>setter-extra-parameters</name>
    <message>
        <source>%1 has further parameters, which this version fills with whatever lies behind the value.</source>
        <translation>%1 还有其他参数，此版本会用内存中该值之后的任意数据填充它们。</translation>
    </message>
    <message>
        <source>The further parameters of %1 are default-initialised; its C++ default arguments are not used.</source>
        <translation>%1 的其余参数会被默认初始化；不使用其 C++ 默认实参。</translation>
    </message>
</context>
<context>
    <name>setter-gets-element</name>
    <message>
        <source>Playback hands %1 one element, not the array that it expects. Rename that function.</source>
        <translation>播放时传给 %1 的是单个元素，而不是它所需的数组。请重命名该函数。</translation>
    </message>
</context>
<context>
    <name>setter-hidden</name>
    <message>
        <source>%1 lists %2 in HideFunctions, which blocks the property whether or not that function exists.</source>
        <translation>%1 在 HideFunctions 中列出了 %2，无论该函数是否存在，都会屏蔽此属性。</translation>
    </message>
    <message>
        <source>%1 lists %2 in HideFunctions, which in this version beats Interp.</source>
        <translation>%1 在 HideFunctions 中列出了 %2，这在此版本中优先于 Interp。</translation>
    </message>
</context>
<context>
    <name>setter-in-the-way</name>
    <message>
        <source>Playback would hand the value to %1::%2, which was written for something else. Rename it or %3 first.</source>
        <translation>播放时会将值传给本为其他用途编写的 %1::%2。请先重命名它或 %3。</translation>
    </message>
</context>
<context>
    <name>setter-no-parameters</name>
    <message>
        <source>%1 takes no parameter, so playback ignores it and writes the value directly, telling nobody. Give it one of type %2.</source>
        <translation>%1 没有参数，因此播放时会忽略它并直接写入值，不发出任何通知。请为其添加一个 %2 类型的参数。</translation>
    </message>
</context>
<context>
    <name>setter-not-reflected</name>
    <message>
        <source>%1::%2 is a plain method. Only a UFUNCTION counts.</source>
        <translation>%1::%2 是普通方法。只有 UFUNCTION 才有效。</translation>
    </message>
</context>
<context>
    <name>setter-not-ufunction</name>
    <message>
        <source>%1::%2 is not a UFUNCTION, so Sequencer never calls it and writes %3 directly. Put UFUNCTION() before %2.</source>
        <translation>%1::%2 不是 UFUNCTION，因此 Sequencer 从不调用它，而是直接写入 %3。请在 %2 前加上 UFUNCTION()。</translation>
    </message>
    <message>
        <source>A setter that is no UFUNCTION</source>
        <translation>不是 UFUNCTION 的 setter</translation>
    </message>
</context>
<context>
    <name>setter-parameters</name>
    <message>
        <source>%1 takes no parameter, so Sequencer cannot pass it the value of %2. Give it one parameter of type %3.</source>
        <translation>%1 没有参数，因此 Sequencer 无法向其传递 %2 的值。请为其添加一个 %3 类型的参数。</translation>
    </message>
    <message>
        <source>%1 does not take the type of %2, so playback cannot set the value through it. Make its parameter %3, or rename it.</source>
        <translation>%1 不接受 %2 的类型，因此播放时无法通过它设置值。请将其参数改为 %3，或将其重命名。</translation>
    </message>
    <message>
        <source>%1 takes more than the value of %2, and Sequencer ignores C++ default arguments. Leave it one parameter of type %3.</source>
        <translation>%1 除 %2 的值外还有其他参数，而 Sequencer 会忽略 C++ 默认实参。请只保留一个 %3 类型的参数。</translation>
    </message>
    <message>
        <source>A setter with the wrong parameters</source>
        <translation>参数有误的 setter</translation>
    </message>
    <message>
        <source>Playback hands %1 one element of %2, not the array that it expects. Rename that function.</source>
        <translation>播放时传给 %1 的是 %2 的单个元素，而不是它所需的数组。请重命名该函数。</translation>
    </message>
</context>
<context>
    <name>setter-unchecked</name>
    <message>
        <source>%1 takes no parameter, and playback calls it all the same: the value is never stored.</source>
        <translation>%1 不带参数，但播放时仍会调用它：该值永远不会被存储。</translation>
    </message>
</context>
<context>
    <name>setter-wrong-type</name>
    <message>
        <source>%1 takes %2, not %3. The engine does not check, and passes it the raw bytes.</source>
        <translation>%1 接受 %2 而非 %3。引擎不做检查，直接向其传递原始字节。</translation>
    </message>
    <message>
        <source>%1 takes %2, not %3. It gets the raw bytes or, if the sizes differ, an ensure is raised and nothing is set.</source>
        <translation>%1 接受的是 %2，而不是 %3。它会收到原始字节；如果大小不同，则会触发 ensure 且不设置任何值。</translation>
    </message>
</context>
<context>
    <name>several-names</name>
    <message>
        <source>Several names in one UPROPERTY</source>
        <translation>一个 UPROPERTY 中有多个名称</translation>
    </message>
    <message>
        <source>UnrealHeaderTool allows one name in a UPROPERTY. %1 and the names after it were each given its specifiers.</source>
        <translation>UnrealHeaderTool 只允许一个 UPROPERTY 声明一个名称。此处已将其说明符分别应用于 %1 及其后的各名称。</translation>
    </message>
</context>
<context>
    <name>several-projects</name>
    <message>
        <source>%1 projects were read as one, under the name and engine version of %2. Open one alone: %3.</source>
        <translation>%1 个项目被当作一个读取，并使用了 %2 的名称和引擎版本。请单独打开其中一个：%3。</translation>
    </message>
</context>
<context>
    <name>shared-asset</name>
    <message>
        <source>All users of a data asset share it, and in the editor a written value stays. Better let the actor read the keyed property in its place.</source>
        <translation>数据资产由所有使用者共享，且在编辑器中写入的值会一直保留。最好让 Actor 改为读取设有关键帧的属性。</translation>
    </message>
</context>
<context>
    <name>short-type-name</name>
    <message>
        <source>%1 holds &quot;%2&quot;, which is not the path of a type, so the editor finds nothing there. Write &quot;%3&quot;.</source>
        <translation>%1 的值“%2”不是类型的路径，因此编辑器找不到任何内容。请写成“%3”。</translation>
    </message>
    <message>
        <source>%1 holds the short name &quot;%2&quot;. Since UE 5.1 the editor wants a path, and warns of this one when it starts. Write &quot;%3&quot;.</source>
        <translation>%1 的值是短名称“%2”。从 UE 5.1 起，编辑器要求使用路径，并会在启动时对此发出警告。请写成“%3”。</translation>
    </message>
    <message>
        <source>A short or malformed type name in metadata</source>
        <translation>元数据中的类型名是短名称或格式有误</translation>
    </message>
</context>
<context>
    <name>show-inherited</name>
    <message>
        <source>My Blueprint lists a C++ variable only while Show Inherited Variables is on.</source>
        <translation>只有开启“显示继承的变量”时，“我的蓝图”才会列出 C++ 变量。</translation>
    </message>
</context>
<context>
    <name>skeleton-not-found</name>
    <message>
        <source>The bones of %1 are in its Skeleton, %2, which was not found in the project.</source>
        <translation>%1 的骨骼位于其骨架 %2 中，但在项目中未找到该骨架。</translation>
    </message>
</context>
<context>
    <name>socket-branch</name>
    <message>
        <source>LocationType is SocketTransform, so only SourceComponent and SourceSocketName are read.</source>
        <translation>LocationType 为 SocketTransform，因此只读取 SourceComponent 和 SourceSocketName。</translation>
    </message>
</context>
<context>
    <name>socket-link</name>
    <message>
        <source>The offset of the socket %1 is applied to its bone.</source>
        <translation>将插槽 %1 的偏移应用到其骨骼上。</translation>
    </message>
</context>
<context>
    <name>socket-over-bone</name>
    <message>
        <source>A bone is called %1 too; the socket wins.</source>
        <translation>还有一根骨骼也叫 %1；插槽优先。</translation>
    </message>
</context>
<context>
    <name>spawn-instanced</name>
    <message>
        <source>%1 is %2 and holds an instanced reference or a delegate, which is not copied from a template.</source>
        <translation>%1 是 %2，且包含实例化引用或委托，因此不会从模板拷贝。</translation>
    </message>
</context>
<context>
    <name>special-track</name>
    <message>
        <source>The Transform track animates %1: add it with + on the track of the actor or component.</source>
        <translation>%1 由变换轨道制作动画：请用 Actor 或组件轨道上的 + 添加该轨道。</translation>
    </message>
    <message>
        <source>The component&apos;s Visibility track animates %1. It calls SetHiddenInGame and SetVisibility.</source>
        <translation>%1 由组件的可视性轨道制作动画。它会调用 SetHiddenInGame 和 SetVisibility。</translation>
    </message>
    <message>
        <source>To change %1 over time, add an Attach track to the actor.</source>
        <translation>要随时间改变 %1，请为 Actor 添加附加轨道。</translation>
    </message>
    <message>
        <source>The actor&apos;s Visibility track, Actor Hidden In Game, animates %1. A ticked key means visible, and playback calls SetActorHiddenInGame.</source>
        <translation>%1 由 Actor 的可视性轨道“Actor 在游戏中隐藏”制作动画。勾选的关键帧表示可见，播放时会调用 SetActorHiddenInGame。</translation>
    </message>
    <message>
        <source>The component&apos;s material tracks animate %1: one kind switches a slot&apos;s material, and another keys its parameters.</source>
        <translation>%1 由组件的材质轨道制作动画：一种切换插槽的材质，另一种为其参数设置关键帧。</translation>
    </message>
    <message>
        <source>To change %1 over time, add the component&apos;s Custom Primitive Data track, which UE 5.6 has.</source>
        <translation>要随时间改变 %1，请添加组件的自定义图元数据轨道（UE 5.6 提供）。</translation>
    </message>
    <message>
        <source>To play an animation in place of %1, add an Animation track to the component.</source>
        <translation>要播放动画来代替 %1，请为组件添加动画轨道。</translation>
    </message>
</context>
<context>
    <name>stale-redirect</name>
    <message>
        <source>This redirect leads to %1, which was renamed again. Redirects do not chain, so make its NewName %2.</source>
        <translation>此重定向指向的 %1 已再次重命名。重定向不会链式生效，因此请将其 NewName 改为 %2。</translation>
    </message>
    <message>
        <source>This redirect leads to %1, which does not exist, so what is stored as %2 is lost. Correct its NewName, or delete the line.</source>
        <translation>此重定向指向不存在的 %1，因此以 %2 存储的内容会丢失。请更正其 NewName，或删除该行。</translation>
    </message>
    <message>
        <source>%1 has a property %2 again, and this redirect can divert its stored values to %3. Resave the old assets and delete the line.</source>
        <translation>%1 又有了属性 %2，而此重定向可能将其存储值转到 %3。请重新保存旧资产，并删除该行。</translation>
    </message>
    <message>
        <source>A redirect to something that does not exist, or from a name in use</source>
        <translation>重定向的目标不存在，或旧名称仍在使用</translation>
    </message>
</context>
<context>
    <name>starts-replicating</name>
    <message>
        <source>%1 turns replication on.</source>
        <translation>%1 开启了网络复制。</translation>
    </message>
</context>
<context>
    <name>static-array</name>
    <message>
        <source>A static array is judged once, as one value, and only its first element animates.</source>
        <translation>静态数组作为单个值只判定一次，且只有第一个元素会产生动画。</translation>
    </message>
</context>
<context>
    <name>static-socket-link</name>
    <message>
        <source>The socket %1 has no bone, as on a static mesh, so its offset is applied to the component.</source>
        <translation>插槽 %1 没有骨骼（如在静态网格体上），因此其偏移应用到组件上。</translation>
    </message>
</context>
<context>
    <name>stock-assumptions</name>
    <message>
        <source>Judged from the built-in facts of UE %1. The engine animates a few more properties through accessors of its own, and an installed engine&apos;s headers may differ.</source>
        <translation>根据 UE %1 的内置数据判断。引擎还会通过自己的访问器为少数其他属性制作动画，且已安装引擎的头文件可能有所不同。</translation>
    </message>
</context>
<context>
    <name>stock-delegates</name>
    <message>
        <source>%1 offers: %2.</source>
        <translation>%1 提供：%2。</translation>
    </message>
</context>
<context>
    <name>stock-details</name>
    <message>
        <source>The built-in engine facts have no categories or EditConditions, so these are taken to hide nothing. An installed engine&apos;s headers settle that.</source>
        <translation>内置引擎数据不含类别和 EditCondition，因此假定它们不隐藏任何内容。使用已安装引擎的头文件即可确定。</translation>
    </message>
</context>
<context>
    <name>stock-route</name>
    <message>
        <source>%1 belongs to the engine, so leave it as it is. Key an Interp property of your own actor or subclass, whose setter passes the value on.</source>
        <translation>%1 属于引擎，请保持原样。请为你自己的 Actor 或子类的 Interp 属性设置关键帧，由其 setter 传递该值。</translation>
    </message>
</context>
<context>
    <name>stock-subobject</name>
    <message>
        <source>%1 is a default subobject of the engine&apos;s class, which is in time.</source>
        <translation>%1 是引擎类的默认子对象，来得及绑定。</translation>
    </message>
</context>
<context>
    <name>stray-brace</name>
    <message>
        <source>This brace ends %1 before its last members. It was ignored.</source>
        <translation>此花括号使 %1 在最后几个成员之前就结束了，已忽略。</translation>
    </message>
</context>
<context>
    <name>stream-rewound</name>
    <message>
        <source>%1 is a random stream, which construction rewinds to its initial seed.</source>
        <translation>%1 是随机流，构造时会回到其初始种子。</translation>
    </message>
</context>
<context>
    <name>struct-alone</name>
    <message>
        <source>This is the member by itself. The property that holds the struct has to pass too.</source>
        <translation>这只是成员本身的结果。持有该结构体的属性也必须通过。</translation>
    </message>
</context>
<context>
    <name>struct-delegate</name>
    <message>
        <source>%1 is a struct member. Only a class&apos;s own delegates get Events buttons.</source>
        <translation>%1 是结构体成员。只有类自身的委托才有事件按钮。</translation>
    </message>
</context>
<context>
    <name>struct-entered</name>
    <message>
        <source>Sequencer looks inside %1, which needs no flag for that. The member must pass by itself.</source>
        <translation>Sequencer 会查看 %1 的内部，这不需要任何标志。成员自身必须符合条件。</translation>
    </message>
</context>
<context>
    <name>struct-has-no-setter</name>
    <message>
        <source>A struct has no setter. On a class that holds %1 and has a function %2, the answer can be yes.</source>
        <translation>结构体没有 setter。在持有 %1 且有函数 %2 的类上，答案可能为“是”。</translation>
    </message>
</context>
<context>
    <name>struct-held</name>
    <message>
        <source>A struct is keyed through its holder, such as %1::%2.</source>
        <translation>结构体通过其持有者设置关键帧，例如 %1::%2。</translation>
    </message>
</context>
<context>
    <name>struct-held-out-of-reach</name>
    <message>
        <source>A struct is keyed through its holder, and Sequencer reaches none of those of %1, such as %2::%3. No specifier on the member changes that.</source>
        <translation>结构体通过其持有者设置关键帧，而 Sequencer 无法访问 %1 的任何持有者，例如 %2::%3。成员上的任何说明符都无法改变这一点。</translation>
    </message>
</context>
<context>
    <name>struct-member-events</name>
    <message>
        <source>%1 is a struct member. Only a class&apos;s own variables get Events buttons.</source>
        <translation>%1 是结构体成员。只有类自身的变量才有事件按钮。</translation>
    </message>
</context>
<context>
    <name>struct-needs-holder</name>
    <message>
        <source>Interp on %1 helps only once a class holds the struct. If the struct is passed to functions or stored in an FInstancedStruct, key a property of your actor whose setter passes the value on.</source>
        <translation>只有当某个类持有该结构体时，%1 上的 Interp 才有用。如果该结构体是传给函数或存储在 FInstancedStruct 中的，请为你的 Actor 的属性设置关键帧，由其 setter 传递该值。</translation>
    </message>
</context>
<context>
    <name>struct-not-blueprint-type</name>
    <message>
        <source>%1 is visible to Blueprints but its struct is not, so UnrealHeaderTool rejects it. Declare %2 with USTRUCT(BlueprintType).</source>
        <translation>%1 对蓝图可见，但其结构体不可见，因此 UnrealHeaderTool 会报错。请用 USTRUCT(BlueprintType) 声明 %2。</translation>
    </message>
    <message>
        <source>A Blueprint-visible member of a struct without BlueprintType</source>
        <translation>蓝图可见的成员所在的结构体没有 BlueprintType</translation>
    </message>
</context>
<context>
    <name>struct-not-held</name>
    <message>
        <source>A struct is keyed through its holder, and no class here has a %1 yet. Give an actor or a component a property of that type.</source>
        <translation>结构体通过其持有者设置关键帧，而这里还没有类持有 %1。请为 Actor 或组件添加该类型的属性。</translation>
    </message>
</context>
<context>
    <name>subclass-setter</name>
    <message>
        <source>%1 has no setter, but on a %2 playback calls %2::%3.</source>
        <translation>%1 没有 setter，但在 %2 上播放时会调用 %2::%3。</translation>
    </message>
</context>
<context>
    <name>subobject-not-sent</name>
    <message>
        <source>Send it from an override of ReplicateSubobjects</source>
        <translation>请在 ReplicateSubobjects 的重写中发送它</translation>
    </message>
    <message>
        <source>Call AddReplicatedSubObject for it, with bReplicateUsingRegisteredSubObjectList on</source>
        <translation>请开启 bReplicateUsingRegisteredSubObjectList，并为它调用 AddReplicatedSubObject</translation>
    </message>
    <message>
        <source>%1 is replicated, but the object that %2 makes for it is never sent, so clients get null. %3; its class must return true from IsSupportedForNetworking.</source>
        <translation>%1 参与网络复制，但 %2 为其创建的对象从未发送，因此客户端得到空值。%3；其类的 IsSupportedForNetworking 必须返回 true。</translation>
    </message>
    <message>
        <source>The object is made here.</source>
        <translation>对象在此处创建。</translation>
    </message>
    <message>
        <source>A replicated pointer to an object that is never sent</source>
        <translation>网络复制的指针指向从未发送的对象</translation>
    </message>
</context>
<context>
    <name>survival-version</name>
    <message>
        <source>The filters were read in the source of UE 5.6, and are taken to be the same in %1.</source>
        <translation>这些过滤器见于 UE 5.6 的源码，并假定在 %1 中相同。</translation>
    </message>
    <message>
        <source>These rules were read in the source of UE 5.0 to 5.6, and are taken to be the same in %1.</source>
        <translation>这些规则见于 UE 5.0 至 5.6 的源码，并假定在 %1 中相同。</translation>
    </message>
</context>
<context>
    <name>survives</name>
    <message>
        <source>%1 survives %2</source>
        <translation>%1 在“%2”时会保留</translation>
    </message>
</context>
<context>
    <name>symlink-loop</name>
    <message>
        <source>This link leads to a folder that holds it. The loop was not followed.</source>
        <translation>此链接指向包含它的文件夹。未跟随该循环。</translation>
    </message>
    <message>
        <source>This link leads to a folder that was already searched, so it was not followed.</source>
        <translation>此链接指向已搜索过的文件夹，因此未跟随。</translation>
    </message>
</context>
<context>
    <name>target-is-actor</name>
    <message>
        <source>Points at the source actor</source>
        <translation>指向源 Actor</translation>
    </message>
</context>
<context>
    <name>target-is-bone</name>
    <message>
        <source>Points at the bone %1</source>
        <translation>指向骨骼 %1</translation>
    </message>
</context>
<context>
    <name>target-is-component</name>
    <message>
        <source>Points at the component itself</source>
        <translation>指向组件本身</translation>
    </message>
</context>
<context>
    <name>target-is-literal</name>
    <message>
        <source>Points at the literal transform</source>
        <translation>指向字面量变换</translation>
    </message>
</context>
<context>
    <name>target-is-origin</name>
    <message>
        <source>Points at the world origin: %1 is null</source>
        <translation>指向世界原点：%1 为空</translation>
    </message>
</context>
<context>
    <name>target-is-socket</name>
    <message>
        <source>Points at the socket %1</source>
        <translation>指向插槽 %1</translation>
    </message>
</context>
<context>
    <name>target-lacks-bone</name>
    <message>
        <source>Points at the component: the bone %1 is missing</source>
        <translation>指向组件：缺少骨骼 %1</translation>
    </message>
</context>
<context>
    <name>target-lacks-socket</name>
    <message>
        <source>Points at the component: nothing is called %1</source>
        <translation>指向组件：没有名为 %1 的插槽或骨骼</translation>
    </message>
</context>
<context>
    <name>text-deprecated</name>
    <message>
        <source>%1 is deprecated, and ShouldPort leaves that out of text.</source>
        <translation>%1 已废弃，ShouldPort 不会将其写入文本。</translation>
    </message>
</context>
<context>
    <name>text-duplicate-transient</name>
    <message>
        <source>%1 is DuplicateTransient, and ShouldPort leaves that out of a copy.</source>
        <translation>%1 是 DuplicateTransient，ShouldPort 在拷贝时会略过它。</translation>
    </message>
</context>
<context>
    <name>text-export-transient</name>
    <message>
        <source>%1 is TextExportTransient, and ShouldPort leaves that out of a copy.</source>
        <translation>%1 是 TextExportTransient，ShouldPort 在拷贝时会略过它。</translation>
    </message>
</context>
<context>
    <name>text-non-pie</name>
    <message>
        <source>%1 is NonPIEDuplicateTransient, and ShouldPort leaves that out of all ordinary text.</source>
        <translation>%1 是 NonPIEDuplicateTransient，ShouldPort 不会将其写入任何普通文本。</translation>
    </message>
</context>
<context>
    <name>text-track-plugin</name>
    <message>
        <source>FText has a track if the project enables the plugin MovieSceneTextTrack, and no .uproject says whether it does. Look in Edit &gt; Plugins.</source>
        <translation>项目启用 MovieSceneTextTrack 插件时 FText 才有轨道，而没有 .uproject 说明是否已启用。请查看“编辑 &gt; 插件”。</translation>
    </message>
    <message>
        <source>FText has a track, since the project enables the plugin MovieSceneTextTrack.</source>
        <translation>FText 有轨道，因为项目启用了 MovieSceneTextTrack 插件。</translation>
    </message>
    <message>
        <source>FText has a track only with the plugin MovieSceneTextTrack, which the project does not enable. Tick it in Edit &gt; Plugins, and restart the editor.</source>
        <translation>FText 只有在启用 MovieSceneTextTrack 插件时才有轨道，而项目未启用它。请在“编辑 &gt; 插件”中勾选，并重启编辑器。</translation>
    </message>
</context>
<context>
    <name>text-transient</name>
    <message>
        <source>%1 is Transient, and ShouldPort leaves that out of text.</source>
        <translation>%1 是 Transient，ShouldPort 不会将其写入文本。</translation>
    </message>
</context>
<context>
    <name>the-class</name>
    <message>
        <source>The class</source>
        <translation>该类</translation>
    </message>
</context>
<context>
    <name>the-ini-line</name>
    <message>
        <source>The line that is not loaded</source>
        <translation>未加载的行</translation>
    </message>
</context>
<context>
    <name>the-later-redirect</name>
    <message>
        <source>The later redirect</source>
        <translation>后面的重定向</translation>
    </message>
</context>
<context>
    <name>the-property</name>
    <message>
        <source>The property</source>
        <translation>该属性</translation>
    </message>
</context>
<context>
    <name>the-redirect</name>
    <message>
        <source>The redirect</source>
        <translation>该重定向</translation>
    </message>
</context>
<context>
    <name>tied</name>
    <message>
        <source>%1 makes the Blueprints of %2 with that class.</source>
        <translation>%1 用该类创建 %2 的蓝图。</translation>
    </message>
</context>
<context>
    <name>too-few-arguments</name>
    <message>
        <source>An argument is missing. Usage: propscope-cli %1</source>
        <translation>缺少参数。用法：propscope-cli %1</translation>
    </message>
</context>
<context>
    <name>too-many-arguments</name>
    <message>
        <source>There are too many arguments. Usage: propscope-cli %1</source>
        <translation>参数过多。用法：propscope-cli %1</translation>
    </message>
</context>
<context>
    <name>too-many-holders</name>
    <message>
        <source>%1 has over %2 holders, and no more are searched. Ask about the member through the class that holds it.</source>
        <translation>%1 的持有者超过 %2 个，不再继续查找。请通过持有它的类来查询该成员。</translation>
    </message>
</context>
<context>
    <name>too-many-problems</name>
    <message>
        <source>This file has more than %1 problems. The rest are not listed.</source>
        <translation>此文件的问题超过 %1 个，其余未列出。</translation>
    </message>
</context>
<context>
    <name>too-many-structs</name>
    <message>
        <source>%1 holds over %2 different structs, and no more are searched for a map or set. If it builds, it has none.</source>
        <translation>%1 持有超过 %2 种结构体，不再继续查找映射或集合。如果能够编译，则其中没有。</translation>
    </message>
</context>
<context>
    <name>too-many-tokens</name>
    <message>
        <source>The file was not read: it has more than %1 tokens.</source>
        <translation>未读取该文件：其词法单元超过 %1 个。</translation>
    </message>
</context>
<context>
    <name>too-many-values</name>
    <message>
        <source>This package stores more than 2,000,000 values. The rest show only their type and size, so uses of struct members may be missing.</source>
        <translation>此包存储的值超过 2,000,000 个。其余的值只显示类型和大小，因此可能缺少结构体成员的使用位置。</translation>
    </message>
</context>
<context>
    <name>too-nested</name>
    <message>
        <source>%1 may have changed: only the first %2 of its nested members were compared</source>
        <translation>%1 可能已更改：只比较了它的前 %2 个嵌套成员</translation>
    </message>
</context>
<context>
    <name>track-class</name>
    <message>
        <source>SequencerTrackClass picks %1 for a property that is accepted; it grants nothing.</source>
        <translation>SequencerTrackClass 只是为已被接受的属性选用 %1，并不能使属性被接受。</translation>
    </message>
</context>
<context>
    <name>track-keyable</name>
    <message>
        <source>can be keyed</source>
        <translation>可设置关键帧</translation>
    </message>
</context>
<context>
    <name>track-not-offered</name>
    <message>
        <source>Sequencer no longer offers this track, though it may still play</source>
        <translation>Sequencer 不再提供此轨道，但它可能仍可播放</translation>
    </message>
</context>
<context>
    <name>track-property-gone</name>
    <message>
        <source>%1 has no such property. Delete the track, or add one for the property that took its place and paste the keys there</source>
        <translation>%1 没有该属性。请删除该轨道，或为取代它的属性添加轨道并将关键帧粘贴过去</translation>
    </message>
</context>
<context>
    <name>track-release-unknown</name>
    <message>
        <source>%1 has no track in UE %2 and has one in %3; the release that added it is not known. Look in the + Track menu of %4.</source>
        <translation>%1 在 UE %2 中没有轨道，在 %3 中有；具体在哪个版本加入尚不清楚。请查看 %4 的“+ 轨道”菜单。</translation>
    </message>
</context>
<context>
    <name>track-renamed</name>
    <message>
        <source>the property is now %1, and playback follows no rename or redirect. Add a track for it and paste the keys there</source>
        <translation>该属性现在是 %1，而播放不会跟随重命名或重定向。请为它添加轨道并将关键帧粘贴过去</translation>
    </message>
</context>
<context>
    <name>track-unknown</name>
    <message>
        <source>not known to be keyable</source>
        <translation>无法确定能否设置关键帧</translation>
    </message>
</context>
<context>
    <name>track-unresolved</name>
    <message>
        <source>the property was not found in the class that is known</source>
        <translation>在已知的类中未找到该属性</translation>
    </message>
</context>
<context>
    <name>track-widget-gone</name>
    <message>
        <source>the widget %1 is no longer in the Blueprint. Delete the track, or select another widget and choose Replace With in the track&apos;s menu</source>
        <translation>控件 %1 已不在蓝图中。请删除该轨道，或选择另一个控件并在轨道菜单中选择“替换为”</translation>
    </message>
</context>
<context>
    <name>transient-actor</name>
    <message>
        <source>%1 is a Transient actor class, and it is not known whether such an actor is carried over at all. Try it in the editor.</source>
        <translation>%1 是 Transient Actor 类，尚不清楚此类 Actor 本身是否会被带过去。请在编辑器中尝试。</translation>
    </message>
</context>
<context>
    <name>transient-class</name>
    <message>
        <source>%1 is a Transient class, so its instances are never saved. A value set in Class Defaults is saved and cooked all the same.</source>
        <translation>%1 是 Transient 类，因此其实例从不保存。在类默认值中设置的值仍会被保存和烘焙。</translation>
    </message>
</context>
<context>
    <name>transient-target</name>
    <message>
        <source>%1 is a Transient class, so a reference to one of its instances loads as null.</source>
        <translation>%1 是 Transient 类，因此对其实例的引用在加载后为空。</translation>
    </message>
</context>
<context>
    <name>two-rotations</name>
    <message>
        <source>%1: give rotation or quaternion, not both.</source>
        <translation>%1：rotation 和 quaternion 只能提供其一。</translation>
    </message>
</context>
<context>
    <name>type-changed</name>
    <message>
        <source>%1 changed its type from %2 to %3</source>
        <translation>%1 的类型从 %2 改为 %3</translation>
    </message>
</context>
<context>
    <name>type-in-hpp</name>
    <message>
        <source>UnrealHeaderTool is given only .h files, so %1 is not reflected. Rename the file to end in .h.</source>
        <translation>UnrealHeaderTool 只处理 .h 文件，因此 %1 不会被反射。请将文件扩展名改为 .h。</translation>
    </message>
</context>
<context>
    <name>type-in-plain-scope</name>
    <message>
        <source>This %1 was left out: UnrealHeaderTool does not look inside namespaces and plain types.</source>
        <translation>已略过此 %1：UnrealHeaderTool 不会查看命名空间和普通类型的内部。</translation>
    </message>
</context>
<context>
    <name>type-with-mirrors</name>
    <message>
        <source>%1 (noexport; mirrors: %2)</source>
        <translation>%1（noexport；镜像：%2）</translation>
    </message>
</context>
<context>
    <name>ue4ss-header</name>
    <message>
        <source>UE4SS wrote this header and rewrote its specifiers: the edit and Blueprint flags and the metadata are not those of the game.</source>
        <translation>此头文件由 UE4SS 生成，其说明符已被改写：编辑和蓝图标志以及元数据均与游戏中的不符。</translation>
    </message>
</context>
<context>
    <name>unbind-editor-only</name>
    <message>
        <source>UBlueprintGeneratedClass::UnbindDynamicDelegates exists only under WITH_EDITOR. In a game build, call MarkAsGarbage (MarkPendingKill in UE 4) on the listener, or unbind through the binding object before the variable changes:</source>
        <translation>UBlueprintGeneratedClass::UnbindDynamicDelegates 只存在于 WITH_EDITOR 下。在游戏构建中，请对监听者调用 MarkAsGarbage（UE 4 中为 MarkPendingKill），或在变量改变之前通过绑定对象解绑：</translation>
    </message>
</context>
<context>
    <name>unbinding</name>
    <message>
        <source>Stopping the events in a game</source>
        <translation>在游戏中停止事件</translation>
    </message>
</context>
<context>
    <name>unclear-registration</name>
    <message>
        <source>Something is added to GetCompilers(), but it could not be read whether that is %1. Read that call.</source>
        <translation>有对象被添加到 GetCompilers()，但无法读出它是否为 %1。请查看该调用。</translation>
    </message>
</context>
<context>
    <name>unclosed-bracket</name>
    <message>
        <source>This %1 is never closed.</source>
        <translation>此 %1 未闭合。</translation>
    </message>
</context>
<context>
    <name>undecodable-name</name>
    <message>
        <source>This was passed over, since its name is not UTF-8. Rename it.</source>
        <translation>名称不是 UTF-8，已跳过。请将其重命名。</translation>
    </message>
</context>
<context>
    <name>undecodable-text</name>
    <message>
        <source>This looks like UTF-16 without a byte order mark. Save the file as UTF-8, or set &quot;encoding&quot; in .propscope.json.</source>
        <translation>这似乎是不带字节顺序标记的 UTF-16。请将文件保存为 UTF-8，或在 .propscope.json 中设置 &quot;encoding&quot;。</translation>
    </message>
    <message>
        <source>The file is not valid %1, so some characters were replaced. Save it as UTF-8, or name its code page under &quot;encoding&quot; in .propscope.json.</source>
        <translation>该文件不是有效的 %1，因此部分字符已被替换。请将其保存为 UTF-8，或在 .propscope.json 的 &quot;encoding&quot; 中指定其代码页。</translation>
    </message>
</context>
<context>
    <name>undeletable-file</name>
    <message>
        <source>Cannot delete %1: %2</source>
        <translation>无法删除 %1：%2</translation>
    </message>
</context>
<context>
    <name>uneven-scale</name>
    <message>
        <source>The scale above this frame is not uniform. It is not turned with the frame, and no shear is kept.</source>
        <translation>此坐标系上级的缩放不均匀。该缩放不随坐标系旋转，也不保留切变。</translation>
    </message>
</context>
<context>
    <name>unfinished-dump</name>
    <message>
        <source>The dump of %1 has no closing brace, so members may be missing.</source>
        <translation>%1 的转储缺少右花括号，因此可能缺少成员。</translation>
    </message>
</context>
<context>
    <name>unfinished-generated-code</name>
    <message>
        <source>The generated code of %1 breaks off. Build the project again to renew this file.</source>
        <translation>%1 的生成代码不完整。请重新编译项目以更新此文件。</translation>
    </message>
</context>
<context>
    <name>unfinished-sdk-type</name>
    <message>
        <source>%1 breaks off before its closing brace, so members may be missing.</source>
        <translation>%1 在右花括号之前中断，因此可能缺少成员。</translation>
    </message>
</context>
<context>
    <name>unguarded-unbind</name>
    <message>
        <source>%1 exists only in the editor, so this call breaks a game build. Put it under #if WITH_EDITOR; in a game, stop the events with MarkAsGarbage or through the binding object.</source>
        <translation>%1 只存在于编辑器中，因此该调用会导致游戏构建失败。请将其放在 #if WITH_EDITOR 下；在游戏中，请用 MarkAsGarbage 或通过绑定对象停止事件。</translation>
    </message>
    <message>
        <source>UnbindDynamicDelegates outside WITH_EDITOR</source>
        <translation>在 WITH_EDITOR 之外使用了 UnbindDynamicDelegates</translation>
    </message>
</context>
<context>
    <name>uninitialised-member</name>
    <message>
        <source>%1 has no initialiser and no default constructor of %2 sets it, so it can start as garbage, which also upsets saving against defaults. Give it a value where it is declared.</source>
        <translation>%1 没有初始值，%2 也没有默认构造函数为其赋值，因此它起初可能是垃圾值，这还会干扰基于默认值的差异保存。请在声明处赋值。</translation>
    </message>
    <message>
        <source>An uninitialised USTRUCT member</source>
        <translation>未初始化的 USTRUCT 成员</translation>
    </message>
</context>
<context>
    <name>unknown-check</name>
    <message>
        <source>There is no check &quot;%1&quot;. Did you mean %2?</source>
        <translation>没有名为“%1”的检查项。是否指 %2？</translation>
    </message>
    <message>
        <source>There is no check &quot;%1&quot;. `propscope-cli check --list` names them all.</source>
        <translation>没有名为“%1”的检查项。`propscope-cli check --list` 可列出所有检查项。</translation>
    </message>
</context>
<context>
    <name>unknown-command</name>
    <message>
        <source>&quot;%1&quot; is no command. The first argument must be one of %2.</source>
        <translation>“%1”不是命令。第一个参数必须是 %2 之一。</translation>
    </message>
</context>
<context>
    <name>unknown-field</name>
    <message>
        <source>%1: unknown field. The fields here are %2.</source>
        <translation>%1：未知字段。此处可用的字段有 %2。</translation>
    </message>
</context>
<context>
    <name>unknown-flag</name>
    <message>
        <source>%1 is not the name of a property flag.</source>
        <translation>%1 不是属性标志的名称。</translation>
    </message>
    <message>
        <source>This source cannot tell whether %1 has the flag %2. Open the original header as well.</source>
        <translation>无法从此来源判断 %1 是否带有标志 %2。请同时打开原始头文件。</translation>
    </message>
</context>
<context>
    <name>unknown-format</name>
    <message>
        <source>This is no format that Propscope reads. It reads C++ headers and sources, .uproject and .uplugin files, Blueprint assets (.uasset, .umap), Blueprint text exports (.T3D, .COPY), UnrealHeaderTool&apos;s .gen.cpp files, Dumper-7 SDK headers, text dumps with PropertyFlags lines, and its own JSON reports.</source>
        <translation>Propscope 无法读取此格式。它可读取 C++ 头文件和源文件、.uproject 和 .uplugin 文件、蓝图资产（.uasset、.umap）、蓝图文本导出（.T3D、.COPY）、UnrealHeaderTool 的 .gen.cpp 文件、Dumper-7 SDK 头文件、含 PropertyFlags 行的文本转储，以及它自己的 JSON 报告。</translation>
    </message>
    <message>
        <source>This text export is empty. Export the asset again.</source>
        <translation>此文本导出为空。请重新导出该资产。</translation>
    </message>
    <message>
        <source>This is no text export, since it does not start with a Begin line.</source>
        <translation>这不是文本导出，因为它不以 Begin 行开头。</translation>
    </message>
</context>
<context>
    <name>unknown-instancing</name>
    <message>
        <source>It is not known whether %1 holds an instanced reference, since %2 is not fully known. Open the plugin or engine that declares it.</source>
        <translation>由于 %2 的信息不完整，无法确定 %1 是否包含实例化引用。请打开声明它的插件或引擎。</translation>
    </message>
</context>
<context>
    <name>unknown-location-type</name>
    <message>
        <source>%1: &quot;%2&quot; is not a location type. Use LiteralTransform, ActorTransform or SocketTransform.</source>
        <translation>%1：“%2”不是位置类型。请使用 LiteralTransform、ActorTransform 或 SocketTransform。</translation>
    </message>
</context>
<context>
    <name>unknown-member</name>
    <message>
        <source>%1 has no member &quot;%2&quot;.</source>
        <translation>%1 没有成员“%2”。</translation>
    </message>
</context>
<context>
    <name>unknown-partly-term</name>
    <message>
        <source>~%1 is not known. After ~ comes nothing or a question, as in ~animatable.</source>
        <translation>无法识别 ~%1。~ 之后应留空或跟一个问题，例如 ~animatable。</translation>
    </message>
</context>
<context>
    <name>unknown-question</name>
    <message>
        <source>&quot;%1&quot; is neither a question nor the id of a check. The questions are %2.</source>
        <translation>“%1”既不是问题，也不是检查项的 ID。可用的问题为 %2。</translation>
    </message>
</context>
<context>
    <name>unknown-search-flag</name>
    <message>
        <source>flag:%1 is not one of the CPF_ flags. To look for a specifier, write meta:%1.</source>
        <translation>flag:%1 不是 CPF_ 标志。要查找说明符，请写 meta:%1。</translation>
    </message>
</context>
<context>
    <name>unknown-search-key</name>
    <message>
        <source>%1: is not known. Use is:, flag:, type:, in: or meta:, or put the text in quotes.</source>
        <translation>无法识别 %1:。请使用 is:、flag:、type:、in: 或 meta:，或为文本加上引号。</translation>
    </message>
</context>
<context>
    <name>unknown-search-state</name>
    <message>
        <source>is:%1 is not known. After is: comes one of %2.</source>
        <translation>无法识别 is:%1。is: 之后应为以下之一：%2。</translation>
    </message>
</context>
<context>
    <name>unknown-socket</name>
    <message>
        <source>No socket or bone is called %1, so the result is the component&apos;s own transform.</source>
        <translation>没有名为 %1 的插槽或骨骼，因此结果为组件自身的变换。</translation>
    </message>
</context>
<context>
    <name>unknown-specifier</name>
    <message>
        <source>UE %1 does not have the specifier %2 yet, so UnrealHeaderTool rejects it. Remove it, or set the engine version if that is wrong.</source>
        <translation>UE %1 还没有说明符 %2，因此 UnrealHeaderTool 会报错。请将其移除；如果是引擎版本有误，请设置正确的版本。</translation>
    </message>
    <message>
        <source>%1 is metadata, and UnrealHeaderTool rejects it as a specifier. Move it into meta=(...).</source>
        <translation>%1 是元数据，UnrealHeaderTool 不接受它作为说明符。请将其移入 meta=(...)。</translation>
    </message>
    <message>
        <source>The specifier %1 was retired, and UnrealHeaderTool rejects it. Remove it; Instanced replaces EditInline.</source>
        <translation>说明符 %1 已停用，UnrealHeaderTool 会报错。请将其移除；EditInline 已由 Instanced 取代。</translation>
    </message>
    <message>
        <source>%1 is no specifier, so UnrealHeaderTool rejects it. Did you mean %2?</source>
        <translation>%1 不是说明符，因此 UnrealHeaderTool 会报错。是否指 %2？</translation>
    </message>
    <message>
        <source>%1 is no specifier of the stock engine, so the build fails unless yours is modified or newer. Remove it, or move it into meta=(...) if it is metadata.</source>
        <translation>%1 不是原版引擎的说明符，因此除非你的引擎经过修改或版本更新，否则会编译失败。请将其移除；如果它是元数据，请移入 meta=(...)。</translation>
    </message>
    <message>
        <source>A specifier that UnrealHeaderTool does not know</source>
        <translation>UnrealHeaderTool 无法识别的说明符</translation>
    </message>
</context>
<context>
    <name>unknown-subject</name>
    <message>
        <source>%1 has no member named %2. Did you mean %3?</source>
        <translation>%1 没有名为 %2 的成员。是否指 %3？</translation>
    </message>
    <message>
        <source>%1 has no known member named %2. It may come from %3, which was not found.</source>
        <translation>%1 的已知成员中没有 %2。它可能来自未找到的 %3。</translation>
    </message>
    <message>
        <source>%1 has no member named %2.</source>
        <translation>%1 没有名为 %2 的成员。</translation>
    </message>
    <message>
        <source>There is no type named %1.</source>
        <translation>没有名为 %1 的类型。</translation>
    </message>
    <message>
        <source>There is no type named %1. Did you mean %2?</source>
        <translation>没有名为 %1 的类型。是否指 %2？</translation>
    </message>
    <message>
        <source>%1 takes no index: its type is %2.</source>
        <translation>%1 不接受索引：其类型为 %2。</translation>
    </message>
    <message>
        <source>%1 has no members to name: its type, %2, is not a struct or a component that was found.</source>
        <translation>%1 没有可指定的成员：其类型 %2 不是已找到的结构体或组件。</translation>
    </message>
</context>
<context>
    <name>unknown-suppression</name>
    <message>
        <source>This comment suppresses nothing. %1</source>
        <translation>此注释未抑制任何检查项。%1</translation>
    </message>
    <message>
        <source>A suppression that names no check</source>
        <translation>未指定有效检查项的抑制注释</translation>
    </message>
</context>
<context>
    <name>unlisted-engine-type</name>
    <message>
        <source>It is not known %1: the built-in engine facts do not list the members of %2. Set an installed engine&apos;s folder.</source>
        <translation>无法确定 %1：内置引擎数据未列出 %2 的成员。请设置已安装引擎的文件夹。</translation>
    </message>
</context>
<context>
    <name>unmarked-write</name>
    <message>
        <source>%1 writes it without marking it dirty.</source>
        <translation>%1 写入它时未标脏。</translation>
    </message>
</context>
<context>
    <name>unmatched-directive</name>
    <message>
        <source>This #%1 has no #if.</source>
        <translation>此 #%1 没有对应的 #if。</translation>
    </message>
</context>
<context>
    <name>unnamed-type</name>
    <message>
        <source>(unnamed)</source>
        <translation>（未命名）</translation>
    </message>
</context>
<context>
    <name>unread-specifiers</name>
    <message>
        <source>The parentheses of this %1 are missing or not closed. The type was read without specifiers.</source>
        <translation>此 %1 的括号缺失或未闭合。读取该类型时未包含说明符。</translation>
    </message>
</context>
<context>
    <name>unreadable-file</name>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>无法读取文件：%1</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
</context>
<context>
    <name>unreadable-folder</name>
    <message>
        <source>The folder cannot be listed: permission denied.</source>
        <translation>无法列出该文件夹的内容：权限不足。</translation>
    </message>
</context>
<context>
    <name>unreadable-for-edit</name>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
</context>
<context>
    <name>unreadable-generated-property</name>
    <message>
        <source>%1 lacks a name, a type or flags, so it was left out.</source>
        <translation>%1 缺少名称、类型或标志，已略过。</translation>
    </message>
</context>
<context>
    <name>unreadable-scene</name>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
</context>
<context>
    <name>unreadable-sdk-member</name>
    <message>
        <source>A member of %1 lacks its name or flags, so it was left out.</source>
        <translation>%1 的某个成员缺少名称或标志，已略过。</translation>
    </message>
</context>
<context>
    <name>unreflected-type</name>
    <message>
        <source>%1 is not a dynamic delegate, so UnrealHeaderTool rejects %2. Declare it with a DECLARE_DYNAMIC_ macro, or remove the UPROPERTY.</source>
        <translation>%1 不是动态委托，因此 UnrealHeaderTool 会拒绝 %2。请用 DECLARE_DYNAMIC_ 宏声明它，或移除 UPROPERTY。</translation>
    </message>
    <message>
        <source>%1 is an alias, which UnrealHeaderTool does not follow, so it rejects %2. Write the type out.</source>
        <translation>%1 是别名，而 UnrealHeaderTool 不解析别名，因此不接受 %2。请写出实际类型。</translation>
    </message>
    <message>
        <source>%1 is declared in %3 without USTRUCT, UCLASS or UENUM, so UnrealHeaderTool rejects %2. Add that macro, or remove the UPROPERTY.</source>
        <translation>%1 在 %3 中声明时未带 USTRUCT、UCLASS 或 UENUM，因此 UnrealHeaderTool 不接受 %2。请添加相应的宏，或移除 UPROPERTY。</translation>
    </message>
    <message>
        <source>UE %1 does not have the property type %2 yet, so UnrealHeaderTool rejects it. Use another type, or set the engine version if that is wrong.</source>
        <translation>UE %1 还没有属性类型 %2，因此 UnrealHeaderTool 会报错。请改用其他类型；如果是引擎版本有误，请设置正确的版本。</translation>
    </message>
    <message>
        <source>UnrealHeaderTool does not know %1, so it rejects %2. Use a reflected type, or remove the UPROPERTY.</source>
        <translation>UnrealHeaderTool 无法识别 %1，因此不接受 %2。请使用反射类型，或移除 UPROPERTY。</translation>
    </message>
    <message>
        <source>A property of a type that is not reflected</source>
        <translation>属性使用了未反射的类型</translation>
    </message>
</context>
<context>
    <name>unregistered</name>
    <message>
        <source>%2::GetLifetimeReplicatedProps skips its parent&apos;s, so nothing registers %1.</source>
        <translation>%2::GetLifetimeReplicatedProps 跳过了父类的实现，因此没有代码注册 %1。</translation>
    </message>
    <message>
        <source>Only actors and components register Blueprint variables such as %1.</source>
        <translation>只有 Actor 和组件会注册 %1 这样的蓝图变量。</translation>
    </message>
    <message>
        <source>%2::GetLifetimeReplicatedProps does not register %1.</source>
        <translation>%2::GetLifetimeReplicatedProps 未注册 %1。</translation>
    </message>
    <message>
        <source>%1 What is not registered is not sent.</source>
        <translation>%1 未注册的属性不会发送。</translation>
    </message>
</context>
<context>
    <name>unregistered-fast-array</name>
    <message>
        <source>%1 It is not known whether a fast array is sent all the same. Register it.</source>
        <translation>%1 无法确定快速数组是否仍会发送。请注册它。</translation>
    </message>
</context>
<context>
    <name>unsendable-container</name>
    <message>
        <source>%1 is a %2, which cannot be replicated, so this does not build. Use an array.</source>
        <translation>%1 是 %2，无法进行网络复制，因此构建会失败。请改用数组。</translation>
    </message>
    <message>
        <source>%1 is a map or set, which is not sent, and logs an error at run time.</source>
        <translation>%1 是映射或集合，不会发送，且会在运行时记录错误。</translation>
    </message>
</context>
<context>
    <name>unsendable-member</name>
    <message>
        <source>%1 holds %2, a map or set without NotReplicated, so this does not build.</source>
        <translation>%1 包含的 %2 是不带 NotReplicated 的映射或集合，因此构建会失败。</translation>
    </message>
</context>
<context>
    <name>unterminated-comment</name>
    <message>
        <source>This comment is never closed, so it hides the rest of the file.</source>
        <translation>此注释未闭合，文件的其余部分都被注释掉了。</translation>
    </message>
</context>
<context>
    <name>unterminated-if</name>
    <message>
        <source>#%1 has no #endif, so it covers the rest of the file.</source>
        <translation>#%1 没有 #endif，因此作用于文件的其余部分。</translation>
    </message>
</context>
<context>
    <name>unterminated-macro</name>
    <message>
        <source>This %1 was left out: its parentheses are missing or not closed.</source>
        <translation>已略过此 %1：其括号缺失或未闭合。</translation>
    </message>
</context>
<context>
    <name>unterminated-string</name>
    <message>
        <source>This string has no closing quote. It was ended with its line.</source>
        <translation>此字符串缺少右引号，已视为在行尾结束。</translation>
    </message>
</context>
<context>
    <name>unterminated-type</name>
    <message>
        <source>%1 has no closing brace. Its members up to line %2 were read.</source>
        <translation>%1 缺少右花括号。已读取其截至第 %2 行的成员。</translation>
    </message>
</context>
<context>
    <name>unused-category</name>
    <message>
        <source>%1 has a Category but is shown neither in the editor nor to Blueprints, and UnrealHeaderTool warns of that. Add a specifier such as EditAnywhere, or remove the Category.</source>
        <translation>%1 带有 Category，但既不在编辑器中显示，也不对蓝图可见，UnrealHeaderTool 会发出警告。请添加 EditAnywhere 等说明符，或移除 Category。</translation>
    </message>
    <message>
        <source>A Category on a property that is not exposed</source>
        <translation>未公开的属性上使用了 Category</translation>
    </message>
</context>
<context>
    <name>unwritable-output</name>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
</context>
<context>
    <name>unwritable-report</name>
    <message>
        <source>Cannot write the report: %1</source>
        <translation>无法写入报告：%1</translation>
    </message>
</context>
<context>
    <name>unwritable-standard-output</name>
    <message>
        <source>Cannot write to standard output: %1</source>
        <translation>无法写入标准输出：%1</translation>
    </message>
</context>
<context>
    <name>use-by-guid</name>
    <message>
        <source>stored under its old name %1</source>
        <translation>以旧名称 %1 存储</translation>
    </message>
</context>
<context>
    <name>use-by-redirect</name>
    <message>
        <source>stored as %1, which is redirected</source>
        <translation>存储为 %1，已重定向</translation>
    </message>
</context>
<context>
    <name>use-by-spelling</name>
    <message>
        <source>by its name alone</source>
        <translation>仅按名称匹配</translation>
    </message>
</context>
<context>
    <name>use-dead-write</name>
    <message>
        <source>Unused by the engine&apos;s resolver, since %1 chose another LocationType.</source>
        <translation>%1 选择了其他 LocationType，因此引擎的解析逻辑不使用它。</translation>
    </message>
    <message>
        <source>Set %1.LocationType to LiteralTransform, and give the literal in world space.</source>
        <translation>将 %1.LocationType 设为 LiteralTransform，并以世界空间给出字面量。</translation>
    </message>
</context>
<context>
    <name>use-disabled</name>
    <message>
        <source>disabled</source>
        <translation>已禁用</translation>
    </message>
</context>
<context>
    <name>use-kind-bind</name>
    <message>
        <source>Bound in graphs</source>
        <translation>在图表中绑定</translation>
    </message>
</context>
<context>
    <name>use-kind-binding</name>
    <message>
        <source>Bindings</source>
        <translation>绑定</translation>
    </message>
</context>
<context>
    <name>use-kind-call</name>
    <message>
        <source>Called in graphs</source>
        <translation>在图表中调用</translation>
    </message>
</context>
<context>
    <name>use-kind-code</name>
    <message>
        <source>Named in C++</source>
        <translation>在 C++ 中提及</translation>
    </message>
</context>
<context>
    <name>use-kind-config</name>
    <message>
        <source>.ini lines</source>
        <translation>.ini 行</translation>
    </message>
</context>
<context>
    <name>use-kind-get</name>
    <message>
        <source>Read in graphs</source>
        <translation>在图表中读取</translation>
    </message>
</context>
<context>
    <name>use-kind-pin</name>
    <message>
        <source>Pins</source>
        <translation>引脚</translation>
    </message>
</context>
<context>
    <name>use-kind-set</name>
    <message>
        <source>Set in graphs</source>
        <translation>在图表中设置</translation>
    </message>
</context>
<context>
    <name>use-kind-track</name>
    <message>
        <source>Keyed in sequences</source>
        <translation>在序列中设有关键帧</translation>
    </message>
</context>
<context>
    <name>use-kind-value</name>
    <message>
        <source>Stored values</source>
        <translation>存储值</translation>
    </message>
</context>
<context>
    <name>use-widget-gone</name>
    <message>
        <source>the widget is gone</source>
        <translation>控件已不存在</translation>
    </message>
</context>
<context>
    <name>user-struct-member</name>
    <message>
        <source>The engine knows a member of a Blueprint struct under a name that ends in a GUID, so no setter matches it.</source>
        <translation>蓝图结构体的成员在引擎中的名称以 GUID 结尾，因此没有 setter 能与之匹配。</translation>
    </message>
</context>
<context>
    <name>uses-incomplete</name>
    <message>
        <source>This may be incomplete. Assets that could not be read in full: %1. %2: %3</source>
        <translation>结果可能不完整。未能完整读取的资产：%1。%2：%3</translation>
    </message>
</context>
<context>
    <name>uses-of-report</name>
    <message>
        <source>A saved report holds no uses. Open the project itself.</source>
        <translation>已保存的报告不含使用位置。请打开项目本身。</translation>
    </message>
</context>
<context>
    <name>uses-out-of-memory</name>
    <message>
        <source>There is not enough memory to find the project&apos;s uses.</source>
        <translation>内存不足，无法查找项目中的使用位置。</translation>
    </message>
</context>
<context>
    <name>value</name>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
</context>
<context>
    <name>value-constructor-unread</name>
    <message>
        <source>The constructor of %1 was not read, and may set it.</source>
        <translation>未读取 %1 的构造函数，它可能会设置该值。</translation>
    </message>
</context>
<context>
    <name>value-defaults-unread</name>
    <message>
        <source>The defaults of %1 were not read, and may override it.</source>
        <translation>未读取 %1 的默认值，它们可能会覆盖该值。</translation>
    </message>
</context>
<context>
    <name>value-in-code</name>
    <message>
        <source>set by code</source>
        <translation>由代码设置</translation>
    </message>
</context>
<context>
    <name>value-not-known</name>
    <message>
        <source>not known</source>
        <translation>未知</translation>
    </message>
</context>
<context>
    <name>value-of-type</name>
    <message>
        <source>its type&apos;s default</source>
        <translation>其类型的默认值</translation>
    </message>
</context>
<context>
    <name>value-owner-may-set</name>
    <message>
        <source>The constructor of %1 may change its component.</source>
        <translation>%1 的构造函数可能会更改其组件。</translation>
    </message>
</context>
<context>
    <name>value-source</name>
    <message>
        <source>since nothing sets it</source>
        <translation>因为没有任何地方设置它</translation>
    </message>
    <message>
        <source>since the code of %1 was not read</source>
        <translation>因为未读取 %1 的代码</translation>
    </message>
    <message>
        <source>from the constructor %1</source>
        <translation>来自构造函数 %1</translation>
    </message>
    <message>
        <source>set later, in %1</source>
        <translation>之后在 %1 中设置</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>来自 %1</translation>
    </message>
</context>
<context>
    <name>value-uninitialised</name>
    <message>
        <source>Outside an object&apos;s own memory, nothing zeroes a struct.</source>
        <translation>在对象自身的内存之外，结构体不会被清零。</translation>
    </message>
</context>
<context>
    <name>verdict-gained</name>
    <message>
        <source>%1 is now animatable</source>
        <translation>%1 现在可制作动画</translation>
    </message>
    <message>
        <source>%1 now offers Blueprint events</source>
        <translation>%1 现在提供蓝图事件</translation>
    </message>
    <message>
        <source>%1 is now saved</source>
        <translation>%1 现在会被保存</translation>
    </message>
    <message>
        <source>%1 now reaches a cooked game</source>
        <translation>%1 现在会进入烘焙后的游戏</translation>
    </message>
    <message>
        <source>%1 is now written by SaveGameToSlot</source>
        <translation>%1 现在会被 SaveGameToSlot 写入</translation>
    </message>
    <message>
        <source>%1 is now written to a SaveGame archive</source>
        <translation>%1 现在会写入 SaveGame 归档</translation>
    </message>
    <message>
        <source>%1 now survives duplication</source>
        <translation>%1 现在会在复制时保留</translation>
    </message>
    <message>
        <source>%1 now reaches Play In Editor</source>
        <translation>%1 现在会进入 PIE</translation>
    </message>
    <message>
        <source>%1 now survives copy and paste</source>
        <translation>%1 现在会在拷贝粘贴时保留</translation>
    </message>
    <message>
        <source>%1 is now exported to T3D</source>
        <translation>%1 现在会导出到 T3D</translation>
    </message>
    <message>
        <source>%1 is now restored by undo</source>
        <translation>%1 现在会在撤销时恢复</translation>
    </message>
    <message>
        <source>%1 is now saved in Class Defaults</source>
        <translation>%1 现在会保存在类默认值中</translation>
    </message>
    <message>
        <source>%1 now comes from the spawn template</source>
        <translation>%1 现在取自生成模板</translation>
    </message>
    <message>
        <source>%1 is now loaded from an .ini file</source>
        <translation>%1 现在会从 .ini 文件加载</translation>
    </message>
    <message>
        <source>%1 can now be edited on placed instances</source>
        <translation>%1 现在可在已放置的实例上编辑</translation>
    </message>
    <message>
        <source>%1 can now be edited in Class Defaults</source>
        <translation>%1 现在可在类默认值中编辑</translation>
    </message>
    <message>
        <source>Graphs can now read %1</source>
        <translation>图表现在可以读取 %1</translation>
    </message>
    <message>
        <source>Graphs can now set %1</source>
        <translation>图表现在可以设置 %1</translation>
    </message>
    <message>
        <source>%1 now reaches clients</source>
        <translation>%1 现在会到达客户端</translation>
    </message>
    <message>
        <source>%1 now survives a construction rerun</source>
        <translation>%1 现在会在重新构造时保留</translation>
    </message>
    <message>
        <source>%1 now survives a Blueprint recompile</source>
        <translation>%1 现在会在重新编译蓝图时保留</translation>
    </message>
</context>
<context>
    <name>verdict-lost</name>
    <message>
        <source>%1 is no longer animatable</source>
        <translation>%1 不再可制作动画</translation>
    </message>
    <message>
        <source>%1 no longer offers Blueprint events</source>
        <translation>%1 不再提供蓝图事件</translation>
    </message>
    <message>
        <source>%1 is no longer saved</source>
        <translation>%1 不再被保存</translation>
    </message>
    <message>
        <source>%1 no longer reaches a cooked game</source>
        <translation>%1 不再进入烘焙后的游戏</translation>
    </message>
    <message>
        <source>%1 is no longer written by SaveGameToSlot</source>
        <translation>%1 不再被 SaveGameToSlot 写入</translation>
    </message>
    <message>
        <source>%1 is no longer written to a SaveGame archive</source>
        <translation>%1 不再写入 SaveGame 归档</translation>
    </message>
    <message>
        <source>%1 no longer survives duplication</source>
        <translation>%1 不再在复制时保留</translation>
    </message>
    <message>
        <source>%1 no longer reaches Play In Editor</source>
        <translation>%1 不再进入 PIE</translation>
    </message>
    <message>
        <source>%1 no longer survives copy and paste</source>
        <translation>%1 不再在拷贝粘贴时保留</translation>
    </message>
    <message>
        <source>%1 is no longer exported to T3D</source>
        <translation>%1 不再导出到 T3D</translation>
    </message>
    <message>
        <source>%1 is no longer restored by undo</source>
        <translation>%1 不再在撤销时恢复</translation>
    </message>
    <message>
        <source>%1 is no longer saved in Class Defaults</source>
        <translation>%1 不再保存在类默认值中</translation>
    </message>
    <message>
        <source>%1 no longer comes from the spawn template</source>
        <translation>%1 不再取自生成模板</translation>
    </message>
    <message>
        <source>%1 is no longer loaded from an .ini file</source>
        <translation>%1 不再从 .ini 文件加载</translation>
    </message>
    <message>
        <source>%1 can no longer be edited on placed instances</source>
        <translation>%1 不再可在已放置的实例上编辑</translation>
    </message>
    <message>
        <source>%1 can no longer be edited in Class Defaults</source>
        <translation>%1 不再可在类默认值中编辑</translation>
    </message>
    <message>
        <source>Graphs can no longer read %1</source>
        <translation>图表不再能读取 %1</translation>
    </message>
    <message>
        <source>Graphs can no longer set %1</source>
        <translation>图表不再能设置 %1</translation>
    </message>
    <message>
        <source>%1 no longer reaches clients</source>
        <translation>%1 不再到达客户端</translation>
    </message>
    <message>
        <source>%1 no longer survives a construction rerun</source>
        <translation>%1 不再在重新构造时保留</translation>
    </message>
    <message>
        <source>%1 no longer survives a Blueprint recompile</source>
        <translation>%1 不再在重新编译蓝图时保留</translation>
    </message>
</context>
<context>
    <name>verdict-settled</name>
    <message>
        <source>The verdict of %1 for %2 went from unknown to yes</source>
        <translation>%1 的“%2”判定从“未知”变为“是”</translation>
    </message>
    <message>
        <source>The verdict of %1 for %2 went from unknown to no</source>
        <translation>%1 的“%2”判定从“未知”变为“否”</translation>
    </message>
</context>
<context>
    <name>verdict-unknown</name>
    <message>
        <source>It is no longer known whether %1 is animatable</source>
        <translation>已无法确定 %1 能否制作动画</translation>
    </message>
    <message>
        <source>It is no longer known whether %1 offers Blueprint events</source>
        <translation>已无法确定 %1 是否提供蓝图事件</translation>
    </message>
    <message>
        <source>It is no longer known whether %1 is saved</source>
        <translation>已无法确定 %1 是否会被保存</translation>
    </message>
    <message>
        <source>It is no longer known whether %1 reaches a cooked game</source>
        <translation>已无法确定 %1 是否会进入烘焙后的游戏</translation>
    </message>
    <message>
        <source>It is no longer known whether %1 is written by SaveGameToSlot</source>
        <translation>已无法确定 %1 是否会被 SaveGameToSlot 写入</translation>
    </message>
    <message>
        <source>It is no longer known whether %1 is written to a SaveGame archive</source>
        <translation>已无法确定 %1 是否会写入 SaveGame 归档</translation>
    </message>
    <message>
        <source>It is no longer known whether %1 survives duplication</source>
        <translation>已无法确定 %1 是否会在复制时保留</translation>
    </message>
    <message>
        <source>It is no longer known whether %1 reaches Play In Editor</source>
        <translation>已无法确定 %1 是否会进入 PIE</translation>
    </message>
    <message>
        <source>It is no longer known whether %1 survives copy and paste</source>
        <translation>已无法确定 %1 是否会在拷贝粘贴时保留</translation>
    </message>
    <message>
        <source>It is no longer known whether %1 is exported to T3D</source>
        <translation>已无法确定 %1 是否会导出到 T3D</translation>
    </message>
    <message>
        <source>It is no longer known whether %1 is restored by undo</source>
        <translation>已无法确定 %1 是否会在撤销时恢复</translation>
    </message>
    <message>
        <source>It is no longer known whether %1 is saved in Class Defaults</source>
        <translation>已无法确定 %1 是否会保存在类默认值中</translation>
    </message>
    <message>
        <source>It is no longer known whether %1 comes from the spawn template</source>
        <translation>已无法确定 %1 是否取自生成模板</translation>
    </message>
    <message>
        <source>It is no longer known whether %1 is loaded from an .ini file</source>
        <translation>已无法确定 %1 是否从 .ini 文件加载</translation>
    </message>
    <message>
        <source>It is no longer certain that %1 can be edited on placed instances</source>
        <translation>已无法确定 %1 能否在已放置的实例上编辑</translation>
    </message>
    <message>
        <source>It is no longer certain that %1 can be edited in Class Defaults</source>
        <translation>已无法确定 %1 能否在类默认值中编辑</translation>
    </message>
    <message>
        <source>It is no longer known whether graphs can read %1</source>
        <translation>已无法确定图表能否读取 %1</translation>
    </message>
    <message>
        <source>It is no longer known whether graphs can set %1</source>
        <translation>已无法确定图表能否设置 %1</translation>
    </message>
    <message>
        <source>It is no longer known whether %1 reaches clients</source>
        <translation>已无法确定 %1 是否会到达客户端</translation>
    </message>
    <message>
        <source>It is no longer known whether %1 survives a construction rerun</source>
        <translation>已无法确定 %1 在重新构造时是否保留</translation>
    </message>
    <message>
        <source>It is no longer known whether %1 survives a Blueprint recompile</source>
        <translation>已无法确定 %1 在重新编译蓝图时是否保留</translation>
    </message>
</context>
<context>
    <name>version-changed</name>
    <message>
        <source>The engine version changed from %1 to %2</source>
        <translation>引擎版本从 %1 改为 %2</translation>
    </message>
</context>
<context>
    <name>version-range</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
</context>
<context>
    <name>version-source</name>
    <message>
        <source>as requested</source>
        <translation>按指定</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>来自 %1</translation>
    </message>
    <message>
        <source>from the saved report</source>
        <translation>来自已保存的报告</translation>
    </message>
    <message>
        <source>from the installed engine</source>
        <translation>来自已安装的引擎</translation>
    </message>
    <message>
        <source>the newest known</source>
        <translation>已知最新版本</translation>
    </message>
    <message>
        <source>from the engine that the project belongs to</source>
        <translation>来自项目所属的引擎</translation>
    </message>
    <message>
        <source>the newest that saved one of the assets</source>
        <translation>保存过其中资产的最新版本</translation>
    </message>
</context>
<context>
    <name>what-if-group</name>
    <message>
        <source>Editing</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Blueprints</source>
        <translation>蓝图</translation>
    </message>
    <message>
        <source>Sequencer</source>
        <translation>Sequencer</translation>
    </message>
    <message>
        <source>Survival</source>
        <translation>值保留</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Config</source>
        <translation>配置</translation>
    </message>
</context>
<context>
    <name>whether</name>
    <message>
        <source>whether %1 has an assignable delegate</source>
        <translation>%1 是否有可绑定的委托</translation>
    </message>
    <message>
        <source>whether %1 is an actor or a widget</source>
        <translation>%1 是否为 Actor 或控件</translation>
    </message>
    <message>
        <source>whether %1 is noexport</source>
        <translation>%1 是否为 noexport</translation>
    </message>
    <message>
        <source>which structs %1 holds</source>
        <translation>%1 包含哪些结构体</translation>
    </message>
    <message>
        <source>whether HideFunctions lists %1</source>
        <translation>HideFunctions 是否列出了 %1</translation>
    </message>
    <message>
        <source>whether %1 has a native Setter</source>
        <translation>%1 是否有原生 Setter</translation>
    </message>
    <message>
        <source>whether a function %1 exists</source>
        <translation>%1 函数是否存在</translation>
    </message>
    <message>
        <source>whether %1 is marked DeprecatedFunction</source>
        <translation>%1 是否被标记为 DeprecatedFunction</translation>
    </message>
    <message>
        <source>whether the category of %1 is hidden</source>
        <translation>%1 的类别是否被隐藏</translation>
    </message>
    <message>
        <source>whether %1 has an EditCondition</source>
        <translation>%1 是否有 EditCondition</translation>
    </message>
    <message>
        <source>whether %1 replicates</source>
        <translation>%1 是否进行网络复制</translation>
    </message>
    <message>
        <source>whether %1 is registered</source>
        <translation>%1 是否已注册</translation>
    </message>
    <message>
        <source>whether Sequencer can bind %1</source>
        <translation>Sequencer 能否绑定 %1</translation>
    </message>
    <message>
        <source>whether %1 is an actor or a component</source>
        <translation>%1 是否为 Actor 或组件</translation>
    </message>
    <message>
        <source>whether %1 is a USaveGame</source>
        <translation>%1 是否为 USaveGame</translation>
    </message>
</context>
<context>
    <name>whether-config-name</name>
    <message>
        <source>whether %1 has a config file</source>
        <translation>%1 是否有配置文件</translation>
    </message>
</context>
<context>
    <name>widget-owner</name>
    <message>
        <source>%1 is a user widget, and Widget Blueprints allow dynamic binding.</source>
        <translation>%1 是用户控件，而控件蓝图允许动态绑定。</translation>
    </message>
</context>
<context>
    <name>wrong-rep-notify</name>
    <message>
        <source>%2, the RepNotify of %1, reports %3 to the ability system, so clients never hear that %1 has changed. Give %1 a RepNotify whose GAMEPLAYATTRIBUTE_REPNOTIFY names it.</source>
        <translation>%1 的 RepNotify %2 向技能系统报告的是 %3，因此客户端永远不会得知 %1 已更改。请为 %1 提供一个在 GAMEPLAYATTRIBUTE_REPNOTIFY 中指定它的 RepNotify。</translation>
    </message>
    <message>
        <source>%1 is reported here.</source>
        <translation>%1 在此处报告。</translation>
    </message>
    <message>
        <source>A RepNotify that reports another attribute</source>
        <translation>RepNotify 报告的是另一个属性</translation>
    </message>
</context>
<context>
    <name>zero-quaternion</name>
    <message>
        <source>%1: a zero quaternion is no rotation. The identity has W=1.</source>
        <translation>%1：零四元数不表示任何旋转。单位四元数的 W=1。</translation>
    </message>
</context>
<context>
    <name>zeroed-file</name>
    <message>
        <source>Zero bytes stand here in place of text, as after a crash or a failed copy. Restore the file from version control.</source>
        <translation>此处是零字节而不是文本，常见于崩溃或拷贝失败之后。请从版本控制中恢复该文件。</translation>
    </message>
</context>
</TS>

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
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
        <source>Flags</source>
        <translation>标志</translation>
    </message>
    <message>
        <source>Value survives</source>
        <translation>值是否保留</translation>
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
</context>
<context>
    <name>WhyPanel</name>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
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
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>标志</translation>
    </message>
    <message>
        <source>Mirrors</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>判定项</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>解释</translation>
    </message>
    <message>
        <source>Nothing is selected</source>
        <translation>未选择任何内容</translation>
    </message>
    <message>
        <source>Click a property to see whether Sequencer can animate it, which operations keep its value, and which events it offers.</source>
        <translation>点击属性，即可查看 Sequencer 能否为其制作动画、哪些操作会保留其值，以及它提供哪些事件。</translation>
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
    <name>actor-branch</name>
    <message>
        <source>LocationType is ActorTransform, so only SourceActor is read.</source>
        <translation>LocationType 为 ActorTransform，因此只读取 SourceActor。</translation>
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
    <name>actual-component</name>
    <message>
        <source>The constructor creates it as %1, and the Components panel inspects that class.</source>
        <translation>构造函数将其创建为 %1，“组件”面板检视的是该类。</translation>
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
        <source>An array&apos;s elements are animatable only through Interp; setters never apply.</source>
        <translation>数组元素只能通过 Interp 制作动画；setter 一律不适用。</translation>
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
    <name>b-prefix</name>
    <message>
        <source>For a bool, one leading b is dropped from the name, whatever follows it: %1 needs %2.</source>
        <translation>对于 bool，无论后面是什么，名称开头的一个 b 都会被去掉：%1 需要 %2。</translation>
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
        <source>A Blueprint-visible property of a type that Blueprints lack</source>
        <translation>蓝图可见的属性使用了蓝图不支持的类型</translation>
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
    <name>broken-link</name>
    <message>
        <source>%1 is a symbolic link that leads nowhere or in a loop.</source>
        <translation>%1 是目标不存在或形成循环的符号链接。</translation>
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
    <name>changed-operations</name>
    <message>
        <source>Operations: %1</source>
        <translation>操作：%1</translation>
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
    <name>channel</name>
    <message>
        <source>The first link that passes becomes the track, so %1 is a channel of the track of %2.</source>
        <translation>路径中第一个符合条件的环节会成为轨道，因此 %1 是 %2 轨道的一个通道。</translation>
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
    <name>component-link</name>
    <message>
        <source>The component&apos;s relative transform is applied to its owner&apos;s.</source>
        <translation>将组件的相对变换应用到其所有者的变换上。</translation>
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
    <name>config-precedence</name>
    <message>
        <source>No filter tests Config. Whether the .ini file or the asset wins is not known.</source>
        <translation>没有过滤器检查 Config。.ini 文件与资产哪个优先尚不清楚。</translation>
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
</context>
<context>
    <name>declared-default</name>
    <message>
        <source>The declared default is %1.</source>
        <translation>声明的默认值为 %1。</translation>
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
    <name>direct-write</name>
    <message>
        <source>Playback writes the value directly and tells nobody: no PostEditChangeProperty, RepNotify or render update. If the value changes but nothing happens, add a function %1.</source>
        <translation>播放时直接写入值，不发出任何通知：没有 PostEditChangeProperty、RepNotify 或渲染更新。如果值变了却没有效果，请添加函数 %1。</translation>
    </message>
    <message>
        <source>Playback writes each element directly and tells nobody. Setters never apply to elements.</source>
        <translation>播放时直接写入每个元素，不发出任何通知。setter 一律不适用于元素。</translation>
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
    <name>editable</name>
    <message>
        <source>%1 is editable or visible on instances, so a setter would do instead of Interp.</source>
        <translation>%1 在实例上可编辑或可见，因此可用 setter 代替 Interp。</translation>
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
        <source>%1 names no engine version (EngineAssociation is empty), so UE %3 is assumed. Choose another if that is wrong.</source>
        <translation>%1 未指定引擎版本（EngineAssociation 为空），因此假定为 UE %3。如有误，请选择其他版本。</translation>
    </message>
    <message>
        <source>%1 names a source build by its GUID, %2, so UE %3 is assumed. Choose another version if that is wrong.</source>
        <translation>%1 以 GUID %2 指定了源码构建的引擎，因此假定为 UE %3。如有误，请选择其他版本。</translation>
    </message>
    <message>
        <source>%1 names the unknown engine version &quot;%2&quot;, so UE %3 is assumed. Choose another if that is wrong.</source>
        <translation>%1 指定了未知的引擎版本“%2”，因此假定为 UE %3。如有误，请选择其他版本。</translation>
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
</context>
<context>
    <name>field-ignored</name>
    <message>
        <source>%1 is set, but with %2 it is unused by the engine&apos;s resolver and is not sent.</source>
        <translation>%1 已设置，但在 %2 下，引擎的解析逻辑不使用它，也不会发送它。</translation>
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
    <name>fix-socket-name</name>
    <message>
        <source>Set SourceSocketName to %1</source>
        <translation>将 SourceSocketName 设为 %1</translation>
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
</context>
<context>
    <name>function-root</name>
    <message>
        <source>The parameters of %1 are visited in order, then its return value.</source>
        <translation>先按顺序遍历 %1 的参数，再遍历其返回值。</translation>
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
    <name>interp-needs-blueprint-type</name>
    <message>
        <source>Interp also makes a member visible to Blueprints, so %1 has to be a BlueprintType.</source>
        <translation>Interp 还会使成员对蓝图可见，因此 %1 必须是 BlueprintType。</translation>
    </message>
</context>
<context>
    <name>interp-notify</name>
    <message>
        <source>After each evaluation Sequencer calls %1, which InterpNotify names.</source>
        <translation>每次求值后，Sequencer 都会调用 InterpNotify 指定的 %1。</translation>
    </message>
    <message>
        <source>InterpNotify does nothing up to UE 5.5, so %1 is not called.</source>
        <translation>InterpNotify 在 UE 5.5 及更早版本中不起作用，因此不会调用 %1。</translation>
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
        <source>%1: unknown setting &quot;%2&quot;. The settings are version, engineVersion, exclude and severities.</source>
        <translation>%1：未知设置“%2”。可用的设置有 version、engineVersion、exclude 和 severities。</translation>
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
        <source>%1 is over 32 MB, and so was not read.</source>
        <translation>%1 超过 32 MB，因此未读取。</translation>
    </message>
    <message>
        <source>%1: not valid JSON: %2.</source>
        <translation>%1：不是有效的 JSON：%2。</translation>
    </message>
    <message>
        <source>%1: expected a JSON object.</source>
        <translation>%1：应为 JSON 对象。</translation>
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
    <name>malformed-specifier</name>
    <message>
        <source>The specifier list is malformed near %1. Is a comma or a pair of quotes missing?</source>
        <translation>说明符列表在 %1 附近格式有误。是否缺少逗号或一对引号？</translation>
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
        <source>An exposed property of a plugin without a Category</source>
        <translation>插件中已公开的属性缺少 Category</translation>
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
    <name>more-variables</name>
    <message>
        <source>%1 more variables refer to this class.</source>
        <translation>另有 %1 个变量引用此类。</translation>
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
    <name>native-root</name>
    <message>
        <source>%1 is a native struct, without noexport. It gets no mirror, and its members are not visited.</source>
        <translation>%1 是不带 noexport 的原生结构体。它没有镜像，其成员也不会被遍历。</translation>
    </message>
</context>
<context>
    <name>native-setter-release-unknown</name>
    <message>
        <source>Playback calls the native Setter, %1, by UE 5.5 and not in 5.0; the release between is not known. Without it:</source>
        <translation>到 UE 5.5，播放时已会调用原生 Setter %1，而 5.0 不会；具体在哪个版本改变尚不清楚。若不调用它：</translation>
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
    <name>new-rule</name>
    <message>
        <source>Under the rule of UE 5.5 and later:</source>
        <translation>按 UE 5.5 及更高版本的规则：</translation>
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
    <name>no-path</name>
    <message>
        <source>No folder or file was given.</source>
        <translation>未指定文件夹或文件。</translation>
    </message>
</context>
<context>
    <name>no-setter</name>
    <message>
        <source>%1 has no reflected function named %2.</source>
        <translation>%1 没有名为 %2 的反射函数。</translation>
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
    <name>not-compiled</name>
    <message>
        <source>The Blueprint was saved without being compiled, so these are the flags as declared. Compile and save it.</source>
        <translation>该蓝图未经编译就已保存，因此这些是声明时的标志。请编译并保存。</translation>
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
    <name>not-hard-reference</name>
    <message>
        <source>The type of %1 is %2. Only a single hard object reference, T* or TObjectPtr&lt;T&gt;, gets Events buttons.</source>
        <translation>%1 的类型是 %2。只有单个对象硬引用（T* 或 TObjectPtr&lt;T&gt;）才有事件按钮。</translation>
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
    <name>not-selectable</name>
    <message>
        <source>Blueprints cannot see %1, so it cannot be selected in My Blueprint. It needs BlueprintReadOnly or BlueprintReadWrite.</source>
        <translation>%1 对蓝图不可见，因此无法在“我的蓝图”中选中。它需要 BlueprintReadOnly 或 BlueprintReadWrite。</translation>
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
        <source>Under the rule of UE 5.0 and earlier:</source>
        <translation>按 UE 5.0 及更早版本的规则：</translation>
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
    <name>project-binds</name>
    <message>
        <source>%1 binds the events, so it must run on each instance.</source>
        <translation>%1 负责绑定事件，因此必须在每个实例上运行。</translation>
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
        <source>Part of the name, the type, the owner or the category.</source>
        <translation>名称、类型、所有者或类别的一部分。</translation>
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
        <source>An inspector for Unreal Engine properties. It reads headers, Blueprints and dumps, and needs no engine, compiler or network.

Built with Qt %1. Unreal is a trademark of Epic Games, Inc., which has no part in Propscope.</source>
        <translation>虚幻引擎属性检视工具。可读取头文件、蓝图和转储，无需引擎、编译器或网络。

使用 Qt %1 构建。Unreal 是 Epic Games, Inc. 的商标，该公司与 Propscope 无关。</translation>
    </message>
</context>
<context>
    <name>propscope::ui::JourneyPicture</name>
    <message>
        <source>Operations</source>
        <translation>操作</translation>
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
</context>
<context>
    <name>propscope::ui::MatrixDelegate</name>
    <message>
        <source>no UPROPERTY</source>
        <translation>无 UPROPERTY</translation>
    </message>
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
        <source>partly</source>
        <translation>部分</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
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
</context>
<context>
    <name>propscope::ui::MatrixPanel</name>
    <message>
        <source>&amp;Columns</source>
        <translation>列(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Flags</source>
        <translation>标志(&amp;F)</translation>
    </message>
    <message>
        <source>Search the Whole Project</source>
        <translation>搜索整个项目</translation>
    </message>
    <message>
        <source>Clear Search</source>
        <translation>清除搜索</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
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
        <source>%L1 of %L2 match</source>
        <translation>%L2 项中有 %L1 项匹配</translation>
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
        <source>%L1 without UPROPERTY</source>
        <translation>%L1 个无 UPROPERTY</translation>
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
        <source>Nothing in %2 matches the search. Matches in the whole project: %L1.</source>
        <translation>%2 中没有匹配项。整个项目中有 %L1 个匹配项。</translation>
    </message>
    <message>
        <source>Nothing in %1 matches the search.</source>
        <translation>%1 中没有匹配项。</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>所有者</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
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
        <source>To change this</source>
        <translation>如何改变</translation>
    </message>
    <message>
        <source>Fixes</source>
        <translation>修复方法</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>提示</translation>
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
</context>
<context>
    <name>propscope::ui::ProjectSession</name>
    <message>
        <source>There is not enough memory to read the project.</source>
        <translation>内存不足，无法读取项目。</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>正在读取 %1…</translation>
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
        <source>Search: name, is:animatable, flag:Transient, type:float</source>
        <translation>搜索：名称、is:animatable、flag:Transient、type:float</translation>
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
        <source>Or drop a folder or a file on this window. Propscope never writes into a project.</source>
        <translation>也可将文件夹或文件拖放到此窗口。Propscope 从不向项目写入任何内容。</translation>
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
</context>
<context>
    <name>propscope::ui::SubjectHeading</name>
    <message>
        <source>function</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>%1, declared in %2</source>
        <translation>%1，声明于 %2</translation>
    </message>
    <message>
        <source>not a UPROPERTY</source>
        <translation>非 UPROPERTY</translation>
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
        <source>C++ code and Blueprints are searched for the struct and its makers. A Blueprint is listed once, not node by node.</source>
        <translation>在 C++ 代码和蓝图中搜索该结构体及其创建函数。每个蓝图只列出一次，不逐个列出节点。</translation>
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
        <source>Verdicts changed: %1</source>
        <translation>有变化的判定：%1</translation>
    </message>
</context>
<context>
    <name>propscope::ui::Workspace</name>
    <message>
        <source>Properties</source>
        <translation>属性</translation>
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
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Problems (%L1)</source>
        <translation>问题（%L1）</translation>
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
        <source>Events</source>
        <translation>事件</translation>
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
        <source>Save</source>
        <translation>保存</translation>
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
        <source>Slot</source>
        <translation>存档槽</translation>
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
        <source>SaveGame</source>
        <translation>SaveGame</translation>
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
        <source>Duplicate</source>
        <translation>复制</translation>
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
        <source>PIE</source>
        <translation>PIE</translation>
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
        <source>Paste</source>
        <translation>粘贴</translation>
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
        <source>T3D</source>
        <translation>T3D</translation>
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
        <source>Defaults</source>
        <translation>默认值</translation>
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
</context>
<context>
    <name>rare-flag-assumed</name>
    <message>
        <source>This source does not record SkipSerialization, which would drop the value. It is rare, and taken as absent.</source>
        <translation>此来源未记录会导致值被丢弃的 SkipSerialization。它很少见，因此视为不存在。</translation>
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
    <name>reading-problem</name>
    <message>
        <source>Found while reading the project</source>
        <translation>读取项目时发现</translation>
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
    <name>replicated-not-registered</name>
    <message>
        <source>%1 is Replicated, but %2::GetLifetimeReplicatedProps does not register it, so it may never reach clients. Add DOREPLIFETIME(%2, %1) there, or DISABLE_REPLICATED_PROPERTY if that is meant.</source>
        <translation>%1 是 Replicated，但 %2::GetLifetimeReplicatedProps 未注册它，因此它可能永远不会到达客户端。请在其中添加 DOREPLIFETIME(%2, %1)；若是有意为之，请添加 DISABLE_REPLICATED_PROPERTY。</translation>
    </message>
    <message>
        <source>Replicated but never registered</source>
        <translation>标记为 Replicated 却从未注册</translation>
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
    <name>rule-release-unknown</name>
    <message>
        <source>The two rules disagree, and the release between 5.1 and 5.5 that changed the rule is not known. Look in the + Track menu, or apply a fix that satisfies both.</source>
        <translation>两条规则的结论不一致，且不清楚规则在 5.1 至 5.5 之间的哪个版本改变。请查看“+ 轨道”菜单，或应用同时满足两者的修复。</translation>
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
    <name>selectable</name>
    <message>
        <source>%1 is a hard object reference that Blueprints can see, so it can be selected in My Blueprint.</source>
        <translation>%1 是对蓝图可见的对象硬引用，因此可在“我的蓝图”中选中。</translation>
    </message>
</context>
<context>
    <name>sequencer-version</name>
    <message>
        <source>The rule was read in the source of UE 4.18, 4.25 and 5.5. For %1 it is inferred from those.</source>
        <translation>该规则见于 UE 4.18、4.25 和 5.5 的源码。%1 的规则据此推断。</translation>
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
</context>
<context>
    <name>setter-unchecked</name>
    <message>
        <source>%1 takes no parameter, and this version calls it all the same: the value is never stored.</source>
        <translation>%1 没有参数，但此版本仍会调用它：值永远不会被存储。</translation>
    </message>
</context>
<context>
    <name>setter-wrong-type</name>
    <message>
        <source>%1 takes %2, not %3. The engine does not check, and passes it the raw bytes.</source>
        <translation>%1 接受 %2 而非 %3。引擎不做检查，直接向其传递原始字节。</translation>
    </message>
    <message>
        <source>%1 takes %2, not %3. It gets the raw bytes; newer versions raise an ensure and set nothing if the sizes differ.</source>
        <translation>%1 接受 %2 而非 %3。它会收到原始字节；若两者大小不同，较新的版本会触发 ensure 且不设置任何值。</translation>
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
        <source>For engine types, hiding metadata and native Setters are taken as absent, and the engine animates some properties through tracks of their own, such as Transform and Visibility. An installed engine&apos;s headers settle the first two.</source>
        <translation>对于引擎类型，假定不存在起隐藏作用的元数据和原生 Setter；此外，引擎会通过专用轨道（如变换和可视性）为某些属性制作动画。前两项可由已安装引擎的头文件确定。</translation>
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
    <name>struct-member-events</name>
    <message>
        <source>%1 is a struct member. Only a class&apos;s own variables get Events buttons.</source>
        <translation>%1 是结构体成员。只有类自身的变量才有事件按钮。</translation>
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
    <name>survival-version</name>
    <message>
        <source>The filters were read in the source of UE 5.6, and are taken to be the same in %1.</source>
        <translation>这些过滤器见于 UE 5.6 的源码，并假定在 %1 中相同。</translation>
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
        <source>%1 is a symbolic link to a folder that holds it. The loop was not followed.</source>
        <translation>%1 是指向其上级文件夹的符号链接。未跟随该循环。</translation>
    </message>
    <message>
        <source>%1 is a symbolic link to a folder that was already searched, so it was not followed.</source>
        <translation>%1 是指向已搜索过的文件夹的符号链接，因此未跟随。</translation>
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
        <source>Before UE 5.8, FText has a track only while the MovieSceneTextTrack plugin is enabled. Look in Edit &gt; Plugins.</source>
        <translation>在 UE 5.8 之前，只有启用 MovieSceneTextTrack 插件时 FText 才有轨道。请查看“编辑 &gt; 插件”。</translation>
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
    <name>tied</name>
    <message>
        <source>%1 makes the Blueprints of %2 with that class.</source>
        <translation>%1 用该类创建 %2 的蓝图。</translation>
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
    <name>too-many-tokens</name>
    <message>
        <source>The file was not read: it has more than %1 tokens.</source>
        <translation>未读取该文件：其词法单元超过 %1 个。</translation>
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
    <name>track-release-unknown</name>
    <message>
        <source>%1 has no track in UE %2 and has one in %3; the release that added it is not known. Look in the + Track menu of %4.</source>
        <translation>%1 在 UE %2 中没有轨道，在 %3 中有；具体在哪个版本加入尚不清楚。请查看 %4 的“+ 轨道”菜单。</translation>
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
        <source>%1 was passed over, since its name is not UTF-8. Rename it.</source>
        <translation>%1 的名称不是 UTF-8，已跳过。请将其重命名。</translation>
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
        <source>%1 has no members to name: its type, %2, is not a struct that was found.</source>
        <translation>%1 没有可指定的成员：其类型 %2 不是已找到的结构体。</translation>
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
        <source>Cannot list %1: permission denied.</source>
        <translation>无法列出 %1 的内容：权限不足。</translation>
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
    <name>use-dead-write</name>
    <message>
        <source>Unused by the engine&apos;s resolver, since %1 chose another LocationType.</source>
        <translation>%1 选择了其他 LocationType，因此引擎的解析逻辑不使用它。</translation>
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
        <source>the newest known, as %1 names no release</source>
        <translation>已知最新版本，因为 %1 未指定发行版本</translation>
    </message>
    <message>
        <source>the newest known</source>
        <translation>已知最新版本</translation>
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
</context>
<context>
    <name>widget-owner</name>
    <message>
        <source>%1 is a user widget, and Widget Blueprints allow dynamic binding.</source>
        <translation>%1 是用户控件，而控件蓝图允许动态绑定。</translation>
    </message>
</context>
<context>
    <name>zero-quaternion</name>
    <message>
        <source>%1: a zero quaternion is no rotation. The identity has W=1.</source>
        <translation>%1：零四元数不表示任何旋转。单位四元数的 W=1。</translation>
    </message>
</context>
</TS>

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>AnswerList</name>
    <message>
        <source>%1: some members</source>
        <translation>%1: 一部のメンバー</translation>
    </message>
    <message>
        <source>%1: unknown</source>
        <translation>%1: 不明</translation>
    </message>
    <message>
        <source>no for %1</source>
        <translation>%1 は不可</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>%1 yes, %2 no, %3 unknown</source>
        <translation>はい %1、いいえ %2、不明 %3</translation>
    </message>
    <message>
        <source>some members are lost</source>
        <translation>一部のメンバーが失われます</translation>
    </message>
    <message>
        <source>all</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>only %1</source>
        <translation>%1 のみ</translation>
    </message>
    <message>
        <source>all but %1</source>
        <translation>%1 以外すべて</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2 件中 %1 件</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>変更あり</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The what-if does not change this.</source>
        <translation>仮の変更はこの判定に影響しません。</translation>
    </message>
    <message>
        <source>Only because of the what-if.</source>
        <translation>仮の変更による結果です。</translation>
    </message>
    <message>
        <source>Some of its members answer differently. Unfold its row to see which.</source>
        <translation>一部のメンバーは判定が異なります。行を展開すると確認できます。</translation>
    </message>
    <message>
        <source>Other ways (%1)</source>
        <translation>ほかの方法 (%1)</translation>
    </message>
    <message>
        <source>How to change this</source>
        <translation>変更するには</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>根拠</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>フラグ</translation>
    </message>
    <message>
        <source>%1 set</source>
        <translation>%1 個設定済み</translation>
    </message>
    <message>
        <source>Mirrors</source>
        <translation>ミラー</translation>
    </message>
    <message>
        <source>in generated code</source>
        <translation>生成コード内</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>ツール(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Search Syntax and Marks</source>
        <translation>検索構文とマーク(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;About Propscope</source>
        <translation>Propscope について(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Open Folder…</source>
        <translation>フォルダを開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;File…</source>
        <translation>ファイルを開く(&amp;F)…</translation>
    </message>
    <message>
        <source>Open E&amp;xample</source>
        <translation>サンプルを開く(&amp;X)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近使用した項目(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Add Dump Beside the Project…</source>
        <translation>プロジェクトと併用するダンプを追加(&amp;A)…</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>再読み込み(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Export Current View…</source>
        <translation>現在のビューをエクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>Export E&amp;verything…</source>
        <translation>すべてをエクスポート(&amp;V)…</translation>
    </message>
    <message>
        <source>Compare with &amp;Saved Report…</source>
        <translation>保存済みレポートと比較(&amp;S)…</translation>
    </message>
    <message>
        <source>Use E&amp;ngine Folder…</source>
        <translation>エンジンフォルダを使用(&amp;N)…</translation>
    </message>
    <message>
        <source>Use &amp;Built-in Engine Facts</source>
        <translation>組み込みのエンジン情報を使用(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>検索(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Types</source>
        <translation>型(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Properties</source>
        <translation>プロパティ(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Why</source>
        <translation>理由(&amp;W)</translation>
    </message>
    <message>
        <source>S&amp;ource</source>
        <translation>ソース(&amp;O)</translation>
    </message>
    <message>
        <source>Pro&amp;blems</source>
        <translation>問題(&amp;B)</translation>
    </message>
    <message>
        <source>Tar&amp;geting</source>
        <translation>ターゲティング(&amp;G)</translation>
    </message>
    <message>
        <source>Members Without &amp;UPROPERTY</source>
        <translation>UPROPERTY のないメンバー(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>レイアウトをリセット(&amp;R)</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>テーマ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>ライト(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>ダーク(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>言語(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>システム(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Decode Flags…</source>
        <translation>フラグをデコード(&amp;D)…</translation>
    </message>
    <message>
        <source>Decode Flags from &amp;Clipboard</source>
        <translation>クリップボードのフラグをデコード(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Open in Editor</source>
        <translation>エディタで開く(&amp;O)</translation>
    </message>
    <message>
        <source>Choose &amp;Editor…</source>
        <translation>エディタを選択(&amp;E)…</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>&amp;Undo Last Edit</source>
        <translation>直前の編集を元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>B&amp;ack</source>
        <translation>戻る(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>進む(&amp;F)</translation>
    </message>
    <message>
        <source>S&amp;ide by Side</source>
        <translation>並べて比較(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Uses</source>
        <translation>使用箇所(&amp;U)</translation>
    </message>
</context>
<context>
    <name>ExternalEditor</name>
    <message>
        <source>%1 was not found on the PATH. Add it there, or give its full path as a command.</source>
        <translation>%1 が PATH に見つかりません。PATH に追加するか、コマンドとしてフルパスを指定してください。</translation>
    </message>
    <message>
        <source>Enter the command that starts your editor.</source>
        <translation>エディタを起動するコマンドを入力してください。</translation>
    </message>
    <message>
        <source>%1 is a batch file, which would run in a shell. Name the program itself.</source>
        <translation>%1 はバッチファイルで、シェルで実行されてしまいます。プログラム本体を指定してください。</translation>
    </message>
    <message>
        <source>The program %1 was not found. Put quotes around a path with spaces.</source>
        <translation>プログラム %1 が見つかりません。スペースを含むパスは引用符で囲んでください。</translation>
    </message>
    <message>
        <source>%1 could not be started: %2</source>
        <translation>%1 を起動できませんでした: %2</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Searchable web page</source>
        <translation>検索可能な Web ページ</translation>
    </message>
    <message>
        <source>Markdown</source>
        <translation>Markdown</translation>
    </message>
    <message>
        <source>CSV for spreadsheets</source>
        <translation>表計算ソフト用 CSV</translation>
    </message>
    <message>
        <source>JSON, to reopen or compare</source>
        <translation>再読み込み・比較用 JSON</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>プレーンテキスト</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>フォルダを開く</translation>
    </message>
    <message>
        <source>Open File</source>
        <translation>ファイルを開く</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>すべてのファイル</translation>
    </message>
    <message>
        <source>Projects and plugins</source>
        <translation>プロジェクトとプラグイン</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>ヘッダー</translation>
    </message>
    <message>
        <source>Blueprints</source>
        <translation>ブループリント</translation>
    </message>
    <message>
        <source>Reports and scenes</source>
        <translation>レポートとシーン</translation>
    </message>
    <message>
        <source>Add Dump</source>
        <translation>ダンプを追加</translation>
    </message>
    <message>
        <source>Choose the Engine&apos;s Folder</source>
        <translation>エンジンのフォルダを選択</translation>
    </message>
    <message>
        <source>Compare with Saved Report</source>
        <translation>保存済みレポートと比較</translation>
    </message>
    <message>
        <source>Propscope reports</source>
        <translation>Propscope レポート</translation>
    </message>
    <message>
        <source>Export Report</source>
        <translation>レポートをエクスポート</translation>
    </message>
</context>
<context>
    <name>FixCard</name>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>Copy as patch</source>
        <translation>パッチをコピー</translation>
    </message>
</context>
<context>
    <name>Mark</name>
    <message>
        <source>yes</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>no</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>partly</source>
        <translation>一部</translation>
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
        <translation>名前</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>型</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>オーナー</translation>
    </message>
    <message>
        <source>Bit %1 has no name in the stock engine.</source>
        <translation>ビット %1 には標準エンジンでの名前がありません。</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>デフォルト</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>使用箇所</translation>
    </message>
    <message>
        <source>The value that a new object of this type starts with</source>
        <translation>この型の新しいオブジェクトの初期値</translation>
    </message>
    <message>
        <source>To whom or when it replicates, if not always to every client</source>
        <translation>常に全クライアントに送るのではない場合の、レプリケートの宛先やタイミング</translation>
    </message>
    <message>
        <source>The stored values, nodes, tracks, .ini lines and places in code that name it</source>
        <translation>これを参照する保存値、ノード、トラック、.ini の行、コード内の箇所</translation>
    </message>
    <message>
        <source>subobject</source>
        <translation>サブオブジェクト</translation>
    </message>
</context>
<context>
    <name>OutlineWriter</name>
    <message>
        <source>Components</source>
        <translation>コンポーネント</translation>
    </message>
    <message>
        <source>Widgets</source>
        <translation>ウィジェット</translation>
    </message>
    <message>
        <source>Timelines</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>変数</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>プロパティ</translation>
    </message>
    <message>
        <source>Event dispatchers</source>
        <translation>イベントディスパッチャー</translation>
    </message>
    <message>
        <source>Members without UPROPERTY</source>
        <translation>UPROPERTY のないメンバー</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>関数</translation>
    </message>
    <message>
        <source>Bound events</source>
        <translation>バインド済みイベント</translation>
    </message>
</context>
<context>
    <name>PicturePainter</name>
    <message>
        <source>Target %1</source>
        <translation>ターゲット %1</translation>
    </message>
    <message>
        <source>World</source>
        <translation>ワールド</translation>
    </message>
    <message>
        <source>LiteralTransform (ignored)</source>
        <translation>LiteralTransform (無視)</translation>
    </message>
    <message>
        <source>Result: %1</source>
        <translation>結果: %1</translation>
    </message>
    <message>
        <source>Grid: %1 cm</source>
        <translation>グリッド: %1 cm</translation>
    </message>
</context>
<context>
    <name>ProblemsPanel</name>
    <message>
        <source>The project as a whole</source>
        <translation>プロジェクト全体</translation>
    </message>
    <message>
        <source>Found while reading the project</source>
        <translation>プロジェクトの読み込み中に検出</translation>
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
        <translation>回転</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>スケール</translation>
    </message>
</context>
<context>
    <name>SubjectHeading</name>
    <message>
        <source>struct</source>
        <translation>構造体</translation>
    </message>
    <message>
        <source>interface</source>
        <translation>インターフェース</translation>
    </message>
    <message>
        <source>enum</source>
        <translation>列挙型</translation>
    </message>
    <message>
        <source>delegate</source>
        <translation>デリゲート</translation>
    </message>
    <message>
        <source>multicast delegate</source>
        <translation>マルチキャストデリゲート</translation>
    </message>
    <message>
        <source>Blueprint</source>
        <translation>ブループリント</translation>
    </message>
    <message>
        <source>class</source>
        <translation>クラス</translation>
    </message>
    <message>
        <source>function</source>
        <translation>関数</translation>
    </message>
    <message>
        <source>declared in</source>
        <translation>宣言元</translation>
    </message>
    <message>
        <source>In Details: %1</source>
        <translation>詳細パネル: %1</translation>
    </message>
    <message>
        <source>not a UPROPERTY</source>
        <translation>UPROPERTY なし</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>デフォルト</translation>
    </message>
</context>
<context>
    <name>WhyPanel</name>
    <message>
        <source>Nothing is selected</source>
        <translation>何も選択されていません</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Click a property to see whether Sequencer can animate it, where its value is kept or lost, and what to change.</source>
        <translation>プロパティをクリックすると、シーケンサーでアニメートできるか、値がどこで保持され失われるか、何を変更すべきかが表示されます。</translation>
    </message>
    <message>
        <source>Mirrors in generated code</source>
        <translation>生成コード内のミラー</translation>
    </message>
</context>
<context>
    <name>ability-unused</name>
    <message>
        <source>SourceAbility is unused by the engine&apos;s resolver, whatever the type.</source>
        <translation>SourceAbility は、タイプにかかわらずエンジンのリゾルバーでは使用されません。</translation>
    </message>
</context>
<context>
    <name>accessible-root</name>
    <message>
        <source>%1 is noexport but always accessible, so the real type is used. Its members and base are still visited.</source>
        <translation>%1 は noexport ですが常にアクセス可能なため、実際の型が使用されます。メンバーと基底は引き続き走査されます。</translation>
    </message>
</context>
<context>
    <name>active-override</name>
    <message>
        <source>%1 switches it off. Read whether that line always runs.</source>
        <translation>%1 が無効にします。その行が常に実行されるか確認してください。</translation>
    </message>
    <message>
        <source>An active override in %1 switches it on and off.</source>
        <translation>%1 のアクティブオーバーライドが有効と無効を切り替えます。</translation>
    </message>
    <message>
        <source>An active override in %1 sends it only while this holds: %2</source>
        <translation>%1 のアクティブオーバーライドにより、次の条件を満たす間だけ送信されます: %2</translation>
    </message>
</context>
<context>
    <name>actor-branch</name>
    <message>
        <source>LocationType is ActorTransform, so only SourceActor is read.</source>
        <translation>LocationType が ActorTransform のため、SourceActor だけが読み取られます。</translation>
    </message>
</context>
<context>
    <name>actor-in-defaults</name>
    <message>
        <source>Class Defaults cannot point to an actor in a level. Pick that on a placed instance.</source>
        <translation>クラスのデフォルトからはレベル内のアクタを参照できません。配置したインスタンスで選択してください。</translation>
    </message>
</context>
<context>
    <name>actor-link</name>
    <message>
        <source>The world transform of SourceActor is returned.</source>
        <translation>SourceActor のワールドトランスフォームが返されます。</translation>
    </message>
</context>
<context>
    <name>actor-owner</name>
    <message>
        <source>%1 is an actor, so its Blueprints allow dynamic binding.</source>
        <translation>%1 はアクタのため、そのブループリントでは動的バインドが可能です。</translation>
    </message>
</context>
<context>
    <name>actor-too</name>
    <message>
        <source>The actor that has the component must replicate too.</source>
        <translation>コンポーネントを持つアクタもレプリケートする必要があります。</translation>
    </message>
</context>
<context>
    <name>actual-component</name>
    <message>
        <source>The constructor creates it as %1, and the Components panel inspects that class.</source>
        <translation>コンストラクタが %1 として作成するため、コンポーネントパネルはそのクラスを参照します。</translation>
    </message>
</context>
<context>
    <name>add-config</name>
    <message>
        <source>Add Config to %1.</source>
        <translation>%1 に Config を追加します。</translation>
    </message>
</context>
<context>
    <name>added</name>
    <message>
        <source>%1 was added</source>
        <translation>%1 が追加されました</translation>
    </message>
</context>
<context>
    <name>ambiguous-subject</name>
    <message>
        <source>%1 types are named %2; this is the one in %3.</source>
        <translation>%2 という名前の型は %1 個あります。これは %3 のものです。</translation>
    </message>
</context>
<context>
    <name>ancestry-unknown</name>
    <message>
        <source>The ancestors of %1 are not known, so inherited properties may be missing.</source>
        <translation>%1 の祖先が不明なため、継承されたプロパティが欠けている可能性があります。</translation>
    </message>
</context>
<context>
    <name>anim-node-not-bindable</name>
    <message>
        <source>%1 is an anim node, which Sequencer never binds. No specifier changes that.</source>
        <translation>%1 はアニメーションノードのため、シーケンサーはバインドしません。どの指定子でも変わりません。</translation>
    </message>
</context>
<context>
    <name>animatable</name>
    <message>
        <source>%1 is animatable</source>
        <translation>%1 はアニメートできます</translation>
    </message>
</context>
<context>
    <name>animatable-members</name>
    <message>
        <source>These members are animatable by themselves: %1.</source>
        <translation>次のメンバーは単独でアニメートできます: %1。</translation>
    </message>
</context>
<context>
    <name>answer</name>
    <message>
        <source>Read from an .ini</source>
        <translation>.ini から読み込まれる</translation>
    </message>
    <message>
        <source>Not read from an .ini</source>
        <translation>.ini から読み込まれない</translation>
    </message>
    <message>
        <source>Offers Blueprint events</source>
        <translation>ブループリントイベントあり</translation>
    </message>
    <message>
        <source>No Blueprint events</source>
        <translation>ブループリントイベントなし</translation>
    </message>
    <message>
        <source>Editable when placed</source>
        <translation>配置後に編集できる</translation>
    </message>
    <message>
        <source>Not editable when placed</source>
        <translation>配置後に編集できない</translation>
    </message>
    <message>
        <source>Editable in Class Defaults</source>
        <translation>クラスのデフォルトで編集できる</translation>
    </message>
    <message>
        <source>Not editable in Class Defaults</source>
        <translation>クラスのデフォルトで編集できない</translation>
    </message>
    <message>
        <source>Graphs can read it</source>
        <translation>グラフから読み取れる</translation>
    </message>
    <message>
        <source>Graphs cannot read it</source>
        <translation>グラフから読み取れない</translation>
    </message>
    <message>
        <source>Graphs can set it</source>
        <translation>グラフから設定できる</translation>
    </message>
    <message>
        <source>Graphs cannot set it</source>
        <translation>グラフから設定できない</translation>
    </message>
    <message>
        <source>Reaches clients</source>
        <translation>クライアントに届く</translation>
    </message>
    <message>
        <source>Does not reach clients</source>
        <translation>クライアントに届かない</translation>
    </message>
    <message>
        <source>Animatable</source>
        <translation>アニメートできる</translation>
    </message>
    <message>
        <source>Not animatable</source>
        <translation>アニメートできない</translation>
    </message>
    <message>
        <source>Saved with the level or asset</source>
        <translation>レベルやアセットに保存される</translation>
    </message>
    <message>
        <source>Not saved with the level or asset</source>
        <translation>レベルやアセットに保存されない</translation>
    </message>
    <message>
        <source>Reaches the packaged game</source>
        <translation>パッケージ化したゲームに含まれる</translation>
    </message>
    <message>
        <source>Missing from the packaged game</source>
        <translation>パッケージ化したゲームに含まれない</translation>
    </message>
    <message>
        <source>Saved to a slot</source>
        <translation>スロットに保存される</translation>
    </message>
    <message>
        <source>Not saved to a slot</source>
        <translation>スロットに保存されない</translation>
    </message>
    <message>
        <source>In custom save games</source>
        <translation>独自のセーブに含まれる</translation>
    </message>
    <message>
        <source>Not in custom save games</source>
        <translation>独自のセーブに含まれない</translation>
    </message>
    <message>
        <source>Kept in a duplicated asset</source>
        <translation>アセットの複製で保持</translation>
    </message>
    <message>
        <source>Reset in a duplicated asset</source>
        <translation>アセットの複製でリセット</translation>
    </message>
    <message>
        <source>Kept in Play In Editor</source>
        <translation>Play In Editor で保持</translation>
    </message>
    <message>
        <source>Reset in Play In Editor</source>
        <translation>Play In Editor でリセット</translation>
    </message>
    <message>
        <source>Kept in a duplicated actor</source>
        <translation>アクタの複製で保持</translation>
    </message>
    <message>
        <source>Reset in a duplicated actor</source>
        <translation>アクタの複製でリセット</translation>
    </message>
    <message>
        <source>Exported to T3D</source>
        <translation>T3D にエクスポートされる</translation>
    </message>
    <message>
        <source>Not exported to T3D</source>
        <translation>T3D にエクスポートされない</translation>
    </message>
    <message>
        <source>Restored by undo</source>
        <translation>アンドゥで復元される</translation>
    </message>
    <message>
        <source>Not restored by undo</source>
        <translation>アンドゥで復元されない</translation>
    </message>
    <message>
        <source>Saved in Class Defaults</source>
        <translation>クラスのデフォルトに保存される</translation>
    </message>
    <message>
        <source>Not saved in Class Defaults</source>
        <translation>クラスのデフォルトに保存されない</translation>
    </message>
    <message>
        <source>Copied when spawned</source>
        <translation>スポーン時にコピーされる</translation>
    </message>
    <message>
        <source>Not copied when spawned</source>
        <translation>スポーン時にコピーされない</translation>
    </message>
    <message>
        <source>Kept when the actor is moved</source>
        <translation>アクタの移動で保持</translation>
    </message>
    <message>
        <source>Reset when the actor is moved</source>
        <translation>アクタの移動でリセット</translation>
    </message>
    <message>
        <source>Kept when the Blueprint is compiled</source>
        <translation>ブループリントのコンパイルで保持</translation>
    </message>
    <message>
        <source>Reset when the Blueprint is compiled</source>
        <translation>ブループリントのコンパイルでリセット</translation>
    </message>
</context>
<context>
    <name>array-as-a-whole</name>
    <message>
        <source>This version accepts the array as a whole under its element&apos;s type; whether that track is usable is not known. Try it in the editor.</source>
        <translation>このバージョンは配列全体を要素の型として受け入れますが、そのトラックが使えるかどうかは不明です。エディタで試してください。</translation>
    </message>
</context>
<context>
    <name>array-entered</name>
    <message>
        <source>Sequencer looks inside each existing element of %1; an empty array offers nothing.</source>
        <translation>シーケンサーは %1 の既存の各要素の内部を調べます。配列が空の場合は何も表示されません。</translation>
    </message>
</context>
<context>
    <name>array-needs-interp</name>
    <message>
        <source>An array&apos;s elements are animatable only through Interp; a setter does not count.</source>
        <translation>配列の要素は Interp でのみアニメートできます。セッターは考慮されません。</translation>
    </message>
</context>
<context>
    <name>array-setter-release-unknown</name>
    <message>
        <source>A setter counts for an array in UE 4.18 but not by 4.25; the release between is not known. Try it in the editor.</source>
        <translation>配列のセッターは UE 4.18 では有効ですが、4.25 では無効です。どのリリースで変わったかは不明です。エディタで試してください。</translation>
    </message>
</context>
<context>
    <name>asset-shows-defaults</name>
    <message>
        <source>A %1 is never placed in a level, and its own editor shows DefaultsOnly properties too.</source>
        <translation>%1 はレベルに配置されることがなく、専用のエディタには DefaultsOnly のプロパティも表示されます。</translation>
    </message>
</context>
<context>
    <name>assignable</name>
    <message>
        <source>%1 is a BlueprintAssignable multicast delegate, so it gets a button.</source>
        <translation>%1 は BlueprintAssignable のマルチキャストデリゲートのため、ボタンが表示されます。</translation>
    </message>
</context>
<context>
    <name>assumptions</name>
    <message>
        <source>Assumed: the engine&apos;s classes neither hide nor define a setter for it, and no custom track editor, accessor or permission list applies.</source>
        <translation>前提: エンジンのクラスはこのセッターを隠すことも定義することもなく、カスタムのトラックエディタ、アクセサ、許可リストも適用されないものとします。</translation>
    </message>
</context>
<context>
    <name>attribute-set</name>
    <message>
        <source>%1 is an attribute set, which the replicating ability system component that has it sends along.</source>
        <translation>%1 はアトリビュートセットで、これを持つレプリケート対象のアビリティシステムコンポーネントが一緒に送信します。</translation>
    </message>
</context>
<context>
    <name>audience</name>
    <message>
        <source>It goes to every client for which the actor is relevant.</source>
        <translation>アクタが関連性を持つすべてのクライアントに送信されます。</translation>
    </message>
    <message>
        <source>%1: it goes only to the client that owns the actor.</source>
        <translation>%1: アクタを所有するクライアントにのみ送信されます。</translation>
    </message>
    <message>
        <source>%1: it goes to every client but the one that owns the actor.</source>
        <translation>%1: アクタを所有するクライアント以外のすべてに送信されます。</translation>
    </message>
    <message>
        <source>%1: it is sent once, when the actor first reaches a client, and never again.</source>
        <translation>%1: アクタが最初にクライアントに届くときに一度だけ送信されます。</translation>
    </message>
    <message>
        <source>%1: every client gets the first value, and only the owner later ones.</source>
        <translation>%1: 最初の値は全クライアントに、以降の値はオーナーにのみ送信されます。</translation>
    </message>
    <message>
        <source>%1: it goes only to clients that simulate the actor, not to the one that controls it.</source>
        <translation>%1: アクタをシミュレートするクライアントにのみ送信され、操作するクライアントには送信されません。</translation>
    </message>
    <message>
        <source>%1: it goes only to clients that simulate the actor, and not into replays.</source>
        <translation>%1: アクタをシミュレートするクライアントにのみ送信され、リプレイには記録されません。</translation>
    </message>
    <message>
        <source>%1: it goes to clients that simulate the actor, and to all while it replicates physics.</source>
        <translation>%1: アクタをシミュレートするクライアントに送信され、物理のレプリケート中は全クライアントに送信されます。</translation>
    </message>
    <message>
        <source>%1: it goes to clients that simulate the actor, to all while it replicates physics, and not into replays.</source>
        <translation>%1: アクタをシミュレートするクライアントに送信され、物理のレプリケート中は全クライアントに送信されます。リプレイには記録されません。</translation>
    </message>
    <message>
        <source>%1: it goes only to the client that controls the actor.</source>
        <translation>%1: アクタを操作するクライアントにのみ送信されます。</translation>
    </message>
    <message>
        <source>%1: it goes only into replays, and to no live client.</source>
        <translation>%1: リプレイにのみ記録され、接続中のクライアントには送信されません。</translation>
    </message>
    <message>
        <source>%1: it goes to the client that owns the actor, and into replays.</source>
        <translation>%1: アクタを所有するクライアントに送信され、リプレイにも記録されます。</translation>
    </message>
    <message>
        <source>%1: it goes to every client, but not into replays.</source>
        <translation>%1: 全クライアントに送信されますが、リプレイには記録されません。</translation>
    </message>
    <message>
        <source>%1: it goes to every client unless code switches it off.</source>
        <translation>%1: コードで無効にしない限り、全クライアントに送信されます。</translation>
    </message>
    <message>
        <source>%1: code chooses who receives it.</source>
        <translation>%1: 送信先はコードが決定します。</translation>
    </message>
</context>
<context>
    <name>auto-registered</name>
    <message>
        <source>%1 From UE 5.6 the engine then registers it by itself, and sends it to every client.</source>
        <translation>%1 UE 5.6 以降では、この場合エンジンが自動で登録し、全クライアントに送信します。</translation>
    </message>
</context>
<context>
    <name>auto-registration-off</name>
    <message>
        <source>Net.AutoRegisterReplicatedProperties is off, so the engine does not register it either.</source>
        <translation>Net.AutoRegisterReplicatedProperties がオフのため、エンジンも登録しません。</translation>
    </message>
</context>
<context>
    <name>b-prefix</name>
    <message>
        <source>For a bool, one leading b is dropped from the name, whatever follows it: %1 needs %2.</source>
        <translation>bool では、続く文字にかかわらず名前の先頭の b が 1 つ除かれます。%1 には %2 が必要です。</translation>
    </message>
</context>
<context>
    <name>bad-engine-version</name>
    <message>
        <source>&quot;%1&quot; is no engine version. Give --engine-version as X.Y, from %2 to %3.</source>
        <translation>&quot;%1&quot; はエンジンのバージョンではありません。--engine-version には %2～%3 を X.Y の形式で指定してください。</translation>
    </message>
</context>
<context>
    <name>bad-fix-number</name>
    <message>
        <source>--number needs a whole number from 1 up, not &quot;%1&quot;.</source>
        <translation>--number には &quot;%1&quot; ではなく、1 以上の整数が必要です。</translation>
    </message>
</context>
<context>
    <name>bad-flag-number</name>
    <message>
        <source>%1 is not a 64-bit number in plain decimal or with 0x.</source>
        <translation>%1 は、10 進表記または 0x 付きの 64 ビット数値ではありません。</translation>
    </message>
</context>
<context>
    <name>bad-format</name>
    <message>
        <source>%1 has no format &quot;%2&quot;. Its formats are %3.</source>
        <translation>%1 に形式 &quot;%2&quot; はありません。使用できる形式は %3 です。</translation>
    </message>
</context>
<context>
    <name>bad-jobs</name>
    <message>
        <source>--jobs needs a whole number from 1 up, not &quot;%1&quot;.</source>
        <translation>--jobs には &quot;%1&quot; ではなく、1 以上の整数が必要です。</translation>
    </message>
</context>
<context>
    <name>bad-option</name>
    <message>
        <source>%1 See `propscope-cli %2 --help`.</source>
        <translation>%1 `propscope-cli %2 --help` を参照してください。</translation>
    </message>
</context>
<context>
    <name>baseline-applied</name>
    <message>
        <source>Accepted by the baseline: %1.</source>
        <translation>ベースラインで許容済み: %1 件。</translation>
    </message>
</context>
<context>
    <name>baseline-kept</name>
    <message>
        <source>%1 The file was not replaced; delete it to start afresh.</source>
        <translation>%1 ファイルは置き換えられませんでした。作り直すには削除してください。</translation>
    </message>
</context>
<context>
    <name>baseline-needs-file</name>
    <message>
        <source>Name the baseline with --baseline FILE.</source>
        <translation>--baseline FILE でベースラインを指定してください。</translation>
    </message>
</context>
<context>
    <name>baseline-stale</name>
    <message>
        <source>In the baseline but no longer found: %1. --update-baseline drops them.</source>
        <translation>ベースラインにあるものの検出されなくなった項目: %1 件。--update-baseline で削除できます。</translation>
    </message>
</context>
<context>
    <name>baseline-written</name>
    <message>
        <source>Findings accepted in %1: %2.</source>
        <translation>%1 で許容した検出項目: %2 件。</translation>
    </message>
</context>
<context>
    <name>binary-deprecated</name>
    <message>
        <source>%1 is deprecated, and ShouldSerializeValue never writes that. An old asset&apos;s value still loads, until it is saved again.</source>
        <translation>%1 は非推奨のため、ShouldSerializeValue は書き込みません。古いアセットの値は、再保存されるまではロードされます。</translation>
    </message>
</context>
<context>
    <name>binary-duplicate-transient</name>
    <message>
        <source>%1 is DuplicateTransient, and ShouldSerializeValue skips that in every duplication, PIE included.</source>
        <translation>%1 は DuplicateTransient のため、ShouldSerializeValue は PIE を含むすべての複製でスキップします。</translation>
    </message>
</context>
<context>
    <name>binary-editor-only</name>
    <message>
        <source>%1 is declared under WITH_EDITORONLY_DATA, and ShouldSerializeValue skips that when cooking.</source>
        <translation>%1 は WITH_EDITORONLY_DATA 内で宣言されているため、ShouldSerializeValue はクック時にスキップします。</translation>
    </message>
</context>
<context>
    <name>binary-non-pie</name>
    <message>
        <source>%1 is NonPIEDuplicateTransient, and ShouldSerializeValue skips that in every duplication but PIE.</source>
        <translation>%1 は NonPIEDuplicateTransient のため、ShouldSerializeValue は PIE 以外のすべての複製でスキップします。</translation>
    </message>
</context>
<context>
    <name>binary-non-transactional</name>
    <message>
        <source>%1 is NonTransactional, and ShouldSerializeValue skips that in a transaction.</source>
        <translation>%1 は NonTransactional のため、ShouldSerializeValue はトランザクションでスキップします。</translation>
    </message>
</context>
<context>
    <name>binary-save-game</name>
    <message>
        <source>%1 lacks SaveGame, and ShouldSerializeValue skips that under ArIsSaveGame.</source>
        <translation>%1 には SaveGame がないため、ShouldSerializeValue は ArIsSaveGame のときにスキップします。</translation>
    </message>
</context>
<context>
    <name>binary-skip</name>
    <message>
        <source>%1 is SkipSerialization, and ShouldSerializeValue skips that in every binary archive.</source>
        <translation>%1 は SkipSerialization のため、ShouldSerializeValue はすべてのバイナリアーカイブでスキップします。</translation>
    </message>
</context>
<context>
    <name>binary-transient</name>
    <message>
        <source>%1 is Transient, and ShouldSerializeValue skips that in a persistent archive.</source>
        <translation>%1 は Transient のため、ShouldSerializeValue は永続アーカイブでスキップします。</translation>
    </message>
</context>
<context>
    <name>binding-allowed</name>
    <message>
        <source>The Blueprint&apos;s asset class, %1, allows dynamic binding.</source>
        <translation>ブループリントのアセットクラス %1 は動的バインドを許可しています。</translation>
    </message>
</context>
<context>
    <name>binding-refused</name>
    <message>
        <source>The Blueprint&apos;s asset class, %1, returns false from AllowsDynamicBinding.</source>
        <translation>ブループリントのアセットクラス %1 は AllowsDynamicBinding で false を返します。</translation>
    </message>
</context>
<context>
    <name>binding-unreadable</name>
    <message>
        <source>What %1 answers to AllowsDynamicBinding could not be read. Read that function, or open the file that defines it.</source>
        <translation>%1 の AllowsDynamicBinding の戻り値を読み取れませんでした。その関数を確認するか、定義しているファイルを開いてください。</translation>
    </message>
</context>
<context>
    <name>binds-actor</name>
    <message>
        <source>%1 is an actor, which a level sequence binds.</source>
        <translation>%1 はアクタのため、レベルシーケンスでバインドできます。</translation>
    </message>
</context>
<context>
    <name>binds-anim-instance</name>
    <message>
        <source>%1 is an anim instance: in a level sequence, add it with + on the track of its skeletal mesh component.</source>
        <translation>%1 はアニメーションインスタンスです。レベルシーケンスで、スケルタルメッシュコンポーネントのトラックの [+] から追加してください。</translation>
    </message>
</context>
<context>
    <name>binds-component</name>
    <message>
        <source>%1 is a component: add it with + on its actor&apos;s track, then key it there.</source>
        <translation>%1 はコンポーネントです。アクタのトラックの [+] から追加し、そこにキーを設定してください。</translation>
    </message>
</context>
<context>
    <name>binds-widget</name>
    <message>
        <source>%1 is a widget or a slot: key it in the animations of the Widget Blueprint that holds it, not in a level sequence.</source>
        <translation>%1 はウィジェットまたはスロットです。レベルシーケンスではなく、これを含むウィジェットブループリントのアニメーションでキーを設定してください。</translation>
    </message>
</context>
<context>
    <name>blueprint-accessor</name>
    <message>
        <source>UnrealHeaderTool rejects %1 as the BlueprintGetter of %2. Make it UFUNCTION(BlueprintGetter), with no parameters, returning %3.</source>
        <translation>UnrealHeaderTool は %1 を %2 の BlueprintGetter として受け付けません。パラメータなしで %3 を返す UFUNCTION(BlueprintGetter) にしてください。</translation>
    </message>
    <message>
        <source>UnrealHeaderTool rejects %1 as the BlueprintSetter of %2. Make it UFUNCTION(BlueprintSetter), with one parameter of type %3, returning void.</source>
        <translation>UnrealHeaderTool は %1 を %2 の BlueprintSetter として受け付けません。%3 型のパラメータを 1 つ取り void を返す UFUNCTION(BlueprintSetter) にしてください。</translation>
    </message>
    <message>
        <source>A missing or unfit BlueprintGetter or BlueprintSetter</source>
        <translation>存在しない、または不適切な BlueprintGetter / BlueprintSetter</translation>
    </message>
    <message>
        <source>The node calls %1.</source>
        <translation>ノードは %1 を呼び出します。</translation>
    </message>
</context>
<context>
    <name>blueprint-function</name>
    <message>
        <source>A Blueprint function never passes through UnrealHeaderTool.</source>
        <translation>ブループリント関数は UnrealHeaderTool で処理されません。</translation>
    </message>
</context>
<context>
    <name>blueprint-never-bound</name>
    <message>
        <source>%1 lets Blueprints of %2 add events, but nothing calls BindDynamicDelegates, so they never fire. Call UBlueprintGeneratedClass::BindDynamicDelegates(GetClass(), this) once the variables are set.</source>
        <translation>%1 により %2 のブループリントにイベントを追加できますが、BindDynamicDelegates がどこからも呼び出されないため発火しません。変数の設定後に UBlueprintGeneratedClass::BindDynamicDelegates(GetClass(), this) を呼び出してください。</translation>
    </message>
    <message>
        <source>A custom Blueprint type that nobody binds</source>
        <translation>どこからもバインドされないカスタムブループリント型</translation>
    </message>
</context>
<context>
    <name>blueprint-protected</name>
    <message>
        <source>Only the menus of derived Blueprints offer the node, since %1 is BlueprintProtected.</source>
        <translation>%1 は BlueprintProtected のため、ノードは派生ブループリントのメニューにのみ表示されます。</translation>
    </message>
</context>
<context>
    <name>blueprint-read-only</name>
    <message>
        <source>%1 has a BlueprintGetter alone, which makes it read-only.</source>
        <translation>%1 には BlueprintGetter しかないため、読み取り専用です。</translation>
    </message>
    <message>
        <source>%1 is Blueprint Read Only.</source>
        <translation>%1 は [ブループリント読み取り専用] です。</translation>
    </message>
</context>
<context>
    <name>blueprint-setter-ignored</name>
    <message>
        <source>Sequencer does not consult BlueprintSetter, so %1 is not called.</source>
        <translation>シーケンサーは BlueprintSetter を参照しないため、%1 は呼び出されません。</translation>
    </message>
</context>
<context>
    <name>blueprint-setter-name</name>
    <message>
        <source>BlueprintSetter is not consulted: %1 would count only if it were named %2.</source>
        <translation>BlueprintSetter は参照されません。%1 は、名前が %2 の場合にのみ有効です。</translation>
    </message>
</context>
<context>
    <name>blueprint-unsupported-type</name>
    <message>
        <source>%1 is a static array and visible to Blueprints, which UnrealHeaderTool rejects. Use a TArray, or hide it from Blueprints.</source>
        <translation>%1 は静的配列でブループリントに公開されているため、UnrealHeaderTool でエラーになります。TArray を使うか、ブループリントに公開しないでください。</translation>
    </message>
    <message>
        <source>%1 is visible to Blueprints, which have no %2, so UnrealHeaderTool rejects it. Use uint8, int32 or int64, or hide it from Blueprints.</source>
        <translation>%1 はブループリントに公開されていますが、ブループリントには %2 がないため、UnrealHeaderTool でエラーになります。uint8、int32、int64 のいずれかを使うか、ブループリントに公開しないでください。</translation>
    </message>
    <message>
        <source>%1 is visible to Blueprints but %2 is not, so UnrealHeaderTool rejects it. Declare %2 with USTRUCT(BlueprintType).</source>
        <translation>%1 はブループリントに公開されていますが、%2 は公開されていないため、UnrealHeaderTool でエラーになります。%2 を USTRUCT(BlueprintType) で宣言してください。</translation>
    </message>
    <message>
        <source>%1 is visible to Blueprints, but the engine&apos;s %2 is no BlueprintType (going by UE %3), so UnrealHeaderTool rejects it. Hide it from Blueprints; it can still be edited.</source>
        <translation>%1 はブループリントに公開されていますが、エンジンの %2 は BlueprintType ではない (UE %3 の情報による) ため、UnrealHeaderTool でエラーになります。ブループリントへの公開をやめてください。編集は引き続き可能です。</translation>
    </message>
    <message>
        <source>%1 is visible to Blueprints, which have no double in UE 4, so UnrealHeaderTool rejects it. Use float, or hide it from Blueprints.</source>
        <translation>%1 はブループリントに公開されていますが、UE 4 のブループリントには double がないため、UnrealHeaderTool でエラーになります。float を使うか、公開をやめてください。</translation>
    </message>
    <message>
        <source>A Blueprint-visible property or function with a type that Blueprints lack</source>
        <translation>ブループリントにない型を使う、ブループリント公開のプロパティまたは関数</translation>
    </message>
</context>
<context>
    <name>blueprint-visible</name>
    <message>
        <source>%1 is visible to graphs.</source>
        <translation>%1 はグラフに公開されています。</translation>
    </message>
</context>
<context>
    <name>blueprint-writable</name>
    <message>
        <source>%1 is visible to graphs, and not read-only.</source>
        <translation>%1 はグラフに公開されており、読み取り専用ではありません。</translation>
    </message>
</context>
<context>
    <name>bone-link</name>
    <message>
        <source>The pose of the bone %1, in component space, is applied to the component.</source>
        <translation>ボーン %1 のコンポーネント空間でのポーズがコンポーネントに適用されます。</translation>
    </message>
</context>
<context>
    <name>bound</name>
    <message>
        <source>Bound in the Blueprint</source>
        <translation>ブループリントでバインド済み</translation>
    </message>
</context>
<context>
    <name>bound-event</name>
    <message>
        <source>%1 handles %2 of %3.</source>
        <translation>%1 は %3 の %2 を処理します。</translation>
    </message>
</context>
<context>
    <name>bound-event-gone</name>
    <message>
        <source>%1 handles %2 of %3, but has no such variable, so the event silently never fires. Delete the event node, or add it again from the right variable.</source>
        <translation>%1 は %3 の %2 を処理しますが、その変数がないため、イベントは警告もなく発火しません。イベントノードを削除するか、正しい変数から追加し直してください。</translation>
    </message>
    <message>
        <source>%1 handles %2 of %3, but %4 has no such delegate, so the event silently never fires. Delete the event node, or restore the delegate.</source>
        <translation>%1 は %3 の %2 を処理しますが、%4 にそのデリゲートがないため、イベントは警告もなく発火しません。イベントノードを削除するか、デリゲートを元に戻してください。</translation>
    </message>
    <message>
        <source>A bound event whose variable or delegate is gone</source>
        <translation>変数またはデリゲートが失われたバインド済みイベント</translation>
    </message>
</context>
<context>
    <name>bound-here</name>
    <message>
        <source>It is bound here.</source>
        <translation>ここでバインドされています。</translation>
    </message>
</context>
<context>
    <name>broken-link</name>
    <message>
        <source>%1 is a symbolic link that leads nowhere or in a loop.</source>
        <translation>%1 は、リンク先がないかループしているシンボリックリンクです。</translation>
    </message>
    <message>
        <source>This symbolic link leads nowhere or in a loop.</source>
        <translation>このシンボリックリンクは、リンク先がないかループしています。</translation>
    </message>
</context>
<context>
    <name>cache-limits</name>
    <message>
        <source>Nothing is put back that the construction script changed, nor into a component that an Add Component node made or that has Editable When Inherited off.</source>
        <translation>コンストラクションスクリプトが変更した値は復元されません。Add Component ノードで作成したコンポーネントや、[継承時に編集可能] がオフのコンポーネントにも復元されません。</translation>
    </message>
</context>
<context>
    <name>cached</name>
    <message>
        <source>%1 is shown in Details and is not Transient, so its value is put back.</source>
        <translation>%1 は詳細パネルに表示され、Transient ではないため、値は復元されます。</translation>
    </message>
</context>
<context>
    <name>calls-native-setter</name>
    <message>
        <source>Playback calls the native Setter, %1, instead of writing the value, so that method must store it.</source>
        <translation>再生時は値を書き込む代わりにネイティブ Setter の %1 が呼び出されるため、そのメソッドで値を格納する必要があります。</translation>
    </message>
</context>
<context>
    <name>calls-setter</name>
    <message>
        <source>Playback calls %1::%2 instead of writing the value, so that function must store it.</source>
        <translation>再生時は値を書き込む代わりに %1::%2 が呼び出されるため、その関数で値を格納する必要があります。</translation>
    </message>
</context>
<context>
    <name>cannot-be-exposed</name>
    <message>
        <source>UnrealHeaderTool would reject %1 as a Blueprint property. Give graphs a UFUNCTION that converts the value.</source>
        <translation>%1 をブループリントのプロパティにすると UnrealHeaderTool でエラーになります。値を変換する UFUNCTION をグラフに公開してください。</translation>
    </message>
</context>
<context>
    <name>carrier-replicates</name>
    <message>
        <source>%1 replicates: %3 is ticked in %2.</source>
        <translation>%1 はレプリケートされます。%2 で %3 がチェックされています。</translation>
    </message>
    <message>
        <source>%1 replicates, as every %2 does unless it is told otherwise.</source>
        <translation>%1 はレプリケートされます。%2 は特に指定しない限りすべてレプリケートされます。</translation>
    </message>
    <message>
        <source>%1 replicates: the code of %2 turns that on.</source>
        <translation>%1 はレプリケートされます。%2 のコードが有効にしています。</translation>
    </message>
</context>
<context>
    <name>carrier-stays</name>
    <message>
        <source>%1 does not replicate: %3 is unticked in %2. Tick it there.</source>
        <translation>%1 はレプリケートされません。%2 で %3 のチェックが外れています。そこでチェックしてください。</translation>
    </message>
    <message>
        <source>%1 does not replicate: the code of %2 turns that off.</source>
        <translation>%1 はレプリケートされません。%2 のコードが無効にしています。</translation>
    </message>
    <message>
        <source>%1 does not replicate. Tick %2 in its Class Defaults, unless a graph calls Set Replicates.</source>
        <translation>%1 はレプリケートされません。グラフで Set Replicates を呼び出していなければ、クラスのデフォルトで %2 をチェックしてください。</translation>
    </message>
</context>
<context>
    <name>carrier-unknown</name>
    <message>
        <source>Whether %1 replicates depends on a value that %2 computes. Read that line.</source>
        <translation>%1 がレプリケートされるかは、%2 が計算する値によります。その行を確認してください。</translation>
    </message>
    <message>
        <source>The Class Defaults of %2 were not read, so it is not known whether %1 replicates. Open its asset.</source>
        <translation>%2 のクラスのデフォルトが読み込まれていないため、%1 がレプリケートされるかは不明です。そのアセットを開いてください。</translation>
    </message>
    <message>
        <source>The constructor of %2 was not read, so it is not known whether %1 replicates. Look at %3 in the editor.</source>
        <translation>%2 のコンストラクタが読み込まれていないため、%1 がレプリケートされるかは不明です。エディタで %3 を確認してください。</translation>
    </message>
    <message>
        <source>No constructor makes %1 replicate, so it does only where a Blueprint ticks %3 or other code turns it on.</source>
        <translation>%1 のレプリケーションを有効にするコンストラクタがないため、ブループリントで %3 をチェックするか、ほかのコードで有効にした場合にのみレプリケートされます。</translation>
    </message>
</context>
<context>
    <name>category-hidden</name>
    <message>
        <source>%1 is in the category %2, and %3 lists %4 in HideCategories.</source>
        <translation>%1 はカテゴリ %2 に属し、%3 の HideCategories に %4 があります。</translation>
    </message>
</context>
<context>
    <name>category-unknown</name>
    <message>
        <source>%1 hides categories, such as %2, and the built-in engine facts do not give that of %3. Set an installed engine&apos;s folder.</source>
        <translation>%1 は %2 などのカテゴリを非表示にしますが、組み込みのエンジン情報には %3 のカテゴリがありません。インストール済みエンジンのフォルダを設定してください。</translation>
    </message>
</context>
<context>
    <name>cause-access</name>
    <message>
        <source>it is now %1</source>
        <translation>%1 に変更</translation>
    </message>
</context>
<context>
    <name>cause-added</name>
    <message>
        <source>%1 was added</source>
        <translation>%1 が追加されました</translation>
    </message>
</context>
<context>
    <name>cause-deprecated</name>
    <message>
        <source>%1 was deprecated</source>
        <translation>%1 が非推奨に変更</translation>
    </message>
</context>
<context>
    <name>cause-flag-cleared</name>
    <message>
        <source>the flag %1 is no longer set</source>
        <translation>フラグ %1 の解除</translation>
    </message>
</context>
<context>
    <name>cause-flag-set</name>
    <message>
        <source>the flag %1 is now set</source>
        <translation>フラグ %1 の設定</translation>
    </message>
</context>
<context>
    <name>cause-hidden</name>
    <message>
        <source>HideFunctions of %2 now hides %1</source>
        <translation>%2 の HideFunctions に %1 を追加</translation>
    </message>
</context>
<context>
    <name>cause-parameters</name>
    <message>
        <source>the parameters of %1 changed</source>
        <translation>%1 のパラメータの変更</translation>
    </message>
</context>
<context>
    <name>cause-parent</name>
    <message>
        <source>the parent of %1 is now %2</source>
        <translation>%1 の親が %2 に変更</translation>
    </message>
</context>
<context>
    <name>cause-reflected</name>
    <message>
        <source>%1 is now a UFUNCTION</source>
        <translation>%1 が UFUNCTION に変更</translation>
    </message>
</context>
<context>
    <name>cause-removed</name>
    <message>
        <source>%1 was removed</source>
        <translation>%1 の削除</translation>
    </message>
</context>
<context>
    <name>cause-ticked</name>
    <message>
        <source>%1 was ticked</source>
        <translation>%1 をチェック</translation>
    </message>
</context>
<context>
    <name>cause-type</name>
    <message>
        <source>the type of %1 changed from %2 to %3</source>
        <translation>%1 の型が %2 から %3 に変更</translation>
    </message>
</context>
<context>
    <name>cause-undeprecated</name>
    <message>
        <source>%1 is no longer deprecated</source>
        <translation>%1 の非推奨を解除</translation>
    </message>
</context>
<context>
    <name>cause-unhidden</name>
    <message>
        <source>HideFunctions no longer hides %1</source>
        <translation>HideFunctions から %1 を削除</translation>
    </message>
</context>
<context>
    <name>cause-unreflected</name>
    <message>
        <source>%1 is no longer a UFUNCTION</source>
        <translation>%1 の UFUNCTION を削除</translation>
    </message>
</context>
<context>
    <name>cause-unticked</name>
    <message>
        <source>%1 was unticked</source>
        <translation>%1 のチェックを解除</translation>
    </message>
</context>
<context>
    <name>cause-version</name>
    <message>
        <source>the engine version changed from %1 to %2</source>
        <translation>エンジンバージョンが %1 から %2 に変更</translation>
    </message>
</context>
<context>
    <name>change-count</name>
    <message>
        <source>1 change in behaviour.</source>
        <translation>動作の変更が 1 件あります。</translation>
    </message>
    <message>
        <source>%1 changes in behaviour.</source>
        <translation>動作の変更が %1 件あります。</translation>
    </message>
</context>
<context>
    <name>change-group</name>
    <message>
        <source>Lost</source>
        <translation>喪失</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Gained</source>
        <translation>獲得</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>追加</translation>
    </message>
</context>
<context>
    <name>changed-places</name>
    <message>
        <source>Shows in %1 and %2 more</source>
        <translation>影響箇所: %1、ほか %2 件</translation>
    </message>
    <message>
        <source>Shows in %1</source>
        <translation>影響箇所: %1</translation>
    </message>
</context>
<context>
    <name>changed-questions</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>channel</name>
    <message>
        <source>The first link that passes becomes the track, so %1 is a channel of the track of %2.</source>
        <translation>パス上で最初に条件を満たしたものがトラックになるため、%1 は %2 のトラックのチャンネルです。</translation>
    </message>
</context>
<context>
    <name>check-needs-path</name>
    <message>
        <source>check needs a PATH, or --list.</source>
        <translation>check には PATH または --list が必要です。</translation>
    </message>
</context>
<context>
    <name>check-totals</name>
    <message>
        <source>Errors: %1. Warnings: %2. Notes: %3.</source>
        <translation>エラー: %1 件。警告: %2 件。注記: %3 件。</translation>
    </message>
</context>
<context>
    <name>class-only-flag</name>
    <message>
        <source>UnrealHeaderTool rejects %1 on a struct member such as %2, so this does not build. Move it to the class&apos;s property.</source>
        <translation>%2 のような構造体メンバーの %1 は UnrealHeaderTool でエラーになるため、ビルドできません。クラスのプロパティに移してください。</translation>
    </message>
</context>
<context>
    <name>clone-or-share</name>
    <message>
        <source>The object is cloned if its Outer chain leads to what is being duplicated, as an instanced subobject&apos;s normally does. Any other object is shared, whatever the specifiers say.</source>
        <translation>インスタンス化されたサブオブジェクトが通常そうであるように、Outer チェーンが複製対象につながるオブジェクトはクローンされます。それ以外は、指定子にかかわらず共有されます。</translation>
    </message>
    <message>
        <source>The object is cloned if its Outer chain leads to what is being duplicated. Any other object, such as an asset, is shared.</source>
        <translation>Outer チェーンが複製対象につながるオブジェクトはクローンされます。アセットなど、それ以外のオブジェクトは共有されます。</translation>
    </message>
    <message>
        <source>The reference is instanced: the new object gets a fresh copy if the target lies inside the template, and shares it otherwise.</source>
        <translation>参照はインスタンス化されています。参照先がテンプレートの内部にあれば新しいオブジェクトは独自のコピーを持ち、そうでなければ共有します。</translation>
    </message>
    <message>
        <source>The reference is not instanced, so the new object shares the template&apos;s target.</source>
        <translation>参照はインスタンス化されていないため、新しいオブジェクトはテンプレートの参照先を共有します。</translation>
    </message>
    <message>
        <source>An inner object is written out and made anew. With ExportObject, the body of an outside object is written too; what pasting makes of that is not known.</source>
        <translation>内部のオブジェクトは書き出されて再作成されます。ExportObject があると外部のオブジェクトの本体も書き出されますが、貼り付け時の扱いは不明です。</translation>
    </message>
    <message>
        <source>An inner object is written out and made anew. Any other is written as a path, and shared.</source>
        <translation>内部のオブジェクトは書き出されて再作成されます。それ以外はパスとして書き出され、共有されます。</translation>
    </message>
</context>
<context>
    <name>column-set</name>
    <message>
        <source>Overview</source>
        <translation>概要</translation>
    </message>
    <message>
        <source>Survival</source>
        <translation>値の保持</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>ネットワーク</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>エディタ</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>フラグ</translation>
    </message>
</context>
<context>
    <name>component-in-defaults</name>
    <message>
        <source>%1 points to a component, which Class Defaults leaves to the Components panel.</source>
        <translation>%1 はコンポーネントを指すため、クラスのデフォルトではなくコンポーネントパネルで扱われます。</translation>
    </message>
</context>
<context>
    <name>component-link</name>
    <message>
        <source>The component&apos;s relative transform is applied to its owner&apos;s.</source>
        <translation>コンポーネントの相対トランスフォームがオーナーのトランスフォームに適用されます。</translation>
    </message>
</context>
<context>
    <name>component-members</name>
    <message>
        <source>%1 has %2 animatable properties, such as %3.</source>
        <translation>%1 には %3 など、アニメートできるプロパティが %2 個あります。</translation>
    </message>
</context>
<context>
    <name>component-not-shown</name>
    <message>
        <source>A C++ component can be edited only if its owner shows it, and %1 has no Edit or Visible specifier.</source>
        <translation>C++ のコンポーネントはオーナーが表示する場合にのみ編集できますが、%1 には Edit 系や Visible 系の指定子がありません。</translation>
    </message>
</context>
<context>
    <name>component-pointer</name>
    <message>
        <source>%1 only points to a component, which is animated on a track of its own.</source>
        <translation>%1 はコンポーネントを指すだけです。コンポーネントは専用のトラックでアニメートします。</translation>
    </message>
</context>
<context>
    <name>component-route</name>
    <message>
        <source>Add the widget&apos;s own track: in the widget&apos;s animation choose + Track, pick %1, and key its properties there. A key on the pointer would only replace the pointer.</source>
        <translation>ウィジェット自体のトラックを追加します。ウィジェットのアニメーションで [+ トラック] から %1 を選び、そのプロパティにキーを設定してください。ポインタにキーを設定しても、ポインタが置き換わるだけです。</translation>
    </message>
    <message>
        <source>Add the component&apos;s track: choose + on the actor&apos;s track, pick %1 under Components, and key its properties there. A key on the pointer would only replace the pointer.</source>
        <translation>コンポーネントのトラックを追加します。アクタのトラックの [+] で [コンポーネント] から %1 を選び、そのプロパティにキーを設定してください。ポインタにキーを設定しても、ポインタが置き換わるだけです。</translation>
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
        <translation>%1 の条件は COND_Never です。</translation>
    </message>
</context>
<context>
    <name>config-blueprint-no-name</name>
    <message>
        <source>No known ancestor of %1 names a config file. The tooltip of Config Variable in the editor says which file it takes.</source>
        <translation>%1 の既知の祖先はどれもコンフィグファイルを指定していません。使われるファイルは、エディタの [コンフィグ変数] のツールチップで確認できます。</translation>
    </message>
</context>
<context>
    <name>config-deprecated</name>
    <message>
        <source>%1 is deprecated, so it is loaded but never saved.</source>
        <translation>%1 は非推奨のため、ロードはされますが保存されません。</translation>
    </message>
</context>
<context>
    <name>config-in-struct</name>
    <message>
        <source>%1 belongs to a struct, where Config does nothing. A struct is loaded as one value, if the class&apos;s property has Config.</source>
        <translation>%1 は構造体のメンバーのため、Config に効果はありません。構造体は、クラス側のプロパティに Config があれば 1 つの値としてロードされます。</translation>
    </message>
</context>
<context>
    <name>config-loaded</name>
    <message>
        <source>%1 is loaded from an .ini file</source>
        <translation>%1 は .ini ファイルからロードされます</translation>
    </message>
</context>
<context>
    <name>config-marked</name>
    <message>
        <source>%1 has GlobalConfig, so all subclasses share one value.</source>
        <translation>%1 には GlobalConfig があるため、すべてのサブクラスが 1 つの値を共有します。</translation>
    </message>
    <message>
        <source>%1 has Config.</source>
        <translation>%1 には Config があります。</translation>
    </message>
</context>
<context>
    <name>config-name</name>
    <message>
        <source>%1 has Config=%2, so it reads the files of that name.</source>
        <translation>%1 には Config=%2 があるため、その名前のファイルを読み込みます。</translation>
    </message>
    <message>
        <source>%1 inherits Config=%2 from %3, so it reads the files of that name.</source>
        <translation>%1 は %3 から Config=%2 を継承するため、その名前のファイルを読み込みます。</translation>
    </message>
</context>
<context>
    <name>config-name-dropped</name>
    <message>
        <source>%1 has no Config member, so it does not pass Config=%2 on to %3, and the build fails.</source>
        <translation>%1 には Config のメンバーがないため、Config=%2 が %3 に引き継がれず、ビルドに失敗します。</translation>
    </message>
</context>
<context>
    <name>config-name-not-given</name>
    <message>
        <source>The source of %1 does not say which file it reads.</source>
        <translation>%1 の読み込み元には、どのファイルを読むかの情報がありません。</translation>
    </message>
</context>
<context>
    <name>config-no-name</name>
    <message>
        <source>Neither %1 nor an ancestor names a config file, so the build fails. UCLASS(Config=Game) names DefaultGame.ini.</source>
        <translation>%1 もその祖先もコンフィグファイルを指定していないため、ビルドに失敗します。UCLASS(Config=Game) で DefaultGame.ini を指定できます。</translation>
    </message>
</context>
<context>
    <name>config-not-editable</name>
    <message>
        <source>%1 has to be edited by hand: add &quot;%2&quot;: &quot;off&quot; to its severities.</source>
        <translation>%1 は手動で編集する必要があります。severities に &quot;%2&quot;: &quot;off&quot; を追加してください。</translation>
    </message>
</context>
<context>
    <name>config-not-loaded</name>
    <message>
        <source>%2 sets %1, but %1 has no Config, so that value is never loaded. Add Config, or delete the line.</source>
        <translation>%2 は %1 を設定していますが、%1 に Config がないため、その値はロードされません。Config を追加するか、行を削除してください。</translation>
    </message>
    <message>
        <source>%2 sets %1, but %1 is no UPROPERTY(Config), so that value is loaded only if code reads it.</source>
        <translation>%2 は %1 を設定していますが、%1 は UPROPERTY(Config) ではないため、その値はコードで読み取らない限りロードされません。</translation>
    </message>
    <message>
        <source>An .ini key for a member without Config</source>
        <translation>Config のないメンバーに対する .ini のキー</translation>
    </message>
    <message>
        <source>%1 is not loaded from an .ini file</source>
        <translation>%1 は .ini ファイルからロードされません</translation>
    </message>
</context>
<context>
    <name>config-not-reflected</name>
    <message>
        <source>%1 is no UPROPERTY, so no .ini file can set it.</source>
        <translation>%1 は UPROPERTY ではないため、.ini ファイルでは設定できません。</translation>
    </message>
</context>
<context>
    <name>config-object</name>
    <message>
        <source>%1 has Config, which UnrealHeaderTool rejects on an object pointer. Use TSoftObjectPtr&lt;%2&gt;.</source>
        <translation>%1 には Config がありますが、オブジェクトポインタでは UnrealHeaderTool でエラーになります。TSoftObjectPtr&lt;%2&gt; を使ってください。</translation>
    </message>
    <message>
        <source>Config on an object pointer</source>
        <translation>オブジェクトポインタの Config</translation>
    </message>
</context>
<context>
    <name>config-old-report</name>
    <message>
        <source>This report was saved without the .ini files, and does not say whether code picks the section. Open the project, or save the report again.</source>
        <translation>このレポートは .ini ファイルなしで保存されており、コードがセクションを選ぶかどうかの情報もありません。プロジェクトを開くか、レポートを保存し直してください。</translation>
    </message>
</context>
<context>
    <name>config-outer-unmarked</name>
    <message>
        <source>%1 has no Config. It is loaded as one value or not at all, whatever its members have.</source>
        <translation>%1 には Config がありません。メンバーの指定に関係なく、1 つの値としてロードされるか、まったくロードされないかのどちらかです。</translation>
    </message>
</context>
<context>
    <name>config-pointer</name>
    <message>
        <source>%1 refers to an object, which cannot be a Config Variable. Make it a Soft Object Reference.</source>
        <translation>%1 はオブジェクトを参照するため、[コンフィグ変数] にできません。ソフトオブジェクト参照にしてください。</translation>
    </message>
    <message>
        <source>%1 is an object pointer, on which Config fails the build. Make it a TSoftObjectPtr&lt;%2&gt;.</source>
        <translation>%1 はオブジェクトポインタのため、Config を付けるとビルドに失敗します。TSoftObjectPtr&lt;%2&gt; にしてください。</translation>
    </message>
</context>
<context>
    <name>config-precedence</name>
    <message>
        <source>No filter tests Config. Whether the .ini file or the asset wins is not known.</source>
        <translation>Config を判定するフィルタはありません。.ini ファイルとアセットのどちらが優先されるかは不明です。</translation>
    </message>
</context>
<context>
    <name>config-same-as-parent</name>
    <message>
        <source>A value that equals the parent&apos;s default is left out.</source>
        <translation>親のデフォルトと同じ値は省略されます。</translation>
    </message>
</context>
<context>
    <name>config-saved-on-request</name>
    <message>
        <source>Nothing else saves it, unless code calls SaveConfig() or TryUpdateDefaultConfigFile(), which writes %1.</source>
        <translation>コードが SaveConfig() か、%1 に書き込む TryUpdateDefaultConfigFile() を呼び出さない限り、ほかに保存されることはありません。</translation>
    </message>
</context>
<context>
    <name>config-section-in-code</name>
    <message>
        <source>%1::%2 picks the section in code. Read it to see which lines count.</source>
        <translation>%1::%2 がコードでセクションを選びます。どの行が有効かはその関数で確認してください。</translation>
    </message>
</context>
<context>
    <name>config-unmarked</name>
    <message>
        <source>%1 is not a Config Variable.</source>
        <translation>%1 は [コンフィグ変数] ではありません。</translation>
    </message>
    <message>
        <source>%1 has neither Config nor GlobalConfig.</source>
        <translation>%1 には Config も GlobalConfig もありません。</translation>
    </message>
</context>
<context>
    <name>config-without-file</name>
    <message>
        <source>%1 has Config, but neither %2 nor an ancestor names a config file, so UnrealHeaderTool rejects it. Add one, as in UCLASS(Config=Game).</source>
        <translation>%1 には Config がありますが、%2 もその祖先もコンフィグファイルを指定していないため、UnrealHeaderTool でエラーになります。UCLASS(Config=Game) のように指定してください。</translation>
    </message>
    <message>
        <source>A Config property in a class that names no config file</source>
        <translation>コンフィグファイル未指定のクラスにある Config プロパティ</translation>
    </message>
</context>
<context>
    <name>config-wrong-place</name>
    <message>
        <source>No class reads [%1]. The section of %2 is [%3].</source>
        <translation>[%1] を読み込むクラスはありません。%2 のセクションは [%3] です。</translation>
    </message>
    <message>
        <source>The engine loads no file of this name from a plugin, so %1 reads this section only if code loads it. Copy it to the project&apos;s %3.</source>
        <translation>エンジンはプラグインからこの名前のファイルをロードしないため、コードでロードしない限り %1 はこのセクションを読み込みません。プロジェクトの %3 にコピーしてください。</translation>
    </message>
    <message>
        <source>%1 has Config=%2, so it never reads its section from this file. Move the section to %3.</source>
        <translation>%1 には Config=%2 があるため、このファイルからはセクションを読み込みません。セクションを %3 に移してください。</translation>
    </message>
    <message>
        <source>An .ini section that its class does not read</source>
        <translation>クラスに読み込まれない .ini のセクション</translation>
    </message>
</context>
<context>
    <name>conflicting-specifiers</name>
    <message>
        <source>%1 has both %2 and %3, which UnrealHeaderTool rejects. Keep one of them.</source>
        <translation>%1 には %2 と %3 の両方があるため、UnrealHeaderTool でエラーになります。どちらか一方にしてください。</translation>
    </message>
    <message>
        <source>Specifiers that exclude each other</source>
        <translation>併用できない指定子</translation>
    </message>
</context>
<context>
    <name>const-property</name>
    <message>
        <source>%1 is const, which UnrealHeaderTool rejects. Remove const; VisibleAnywhere and BlueprintReadOnly keep others from changing it.</source>
        <translation>%1 は const のため、UnrealHeaderTool でエラーになります。const を削除してください。外部からの変更は VisibleAnywhere と BlueprintReadOnly で防げます。</translation>
    </message>
    <message>
        <source>A const property</source>
        <translation>const プロパティ</translation>
    </message>
</context>
<context>
    <name>construction-reset</name>
    <message>
        <source>Graphs can set %1 and placed instances do not show it, so construction resets it to the class default.</source>
        <translation>%1 はグラフから設定でき、配置したインスタンスには表示されないため、コンストラクションでクラスのデフォルトにリセットされます。</translation>
    </message>
</context>
<context>
    <name>copied</name>
    <message>
        <source>%1 is copied to the new object. Transient and DuplicateTransient play no part in that.</source>
        <translation>%1 は新しいオブジェクトにコピーされます。Transient と DuplicateTransient は影響しません。</translation>
    </message>
</context>
<context>
    <name>copied-whole</name>
    <message>
        <source>A struct is copied whole, so the flags of %1 play no part.</source>
        <translation>構造体は丸ごとコピーされるため、%1 のフラグは影響しません。</translation>
    </message>
</context>
<context>
    <name>core-only-specifier</name>
    <message>
        <source>UnrealHeaderTool rejects %1 outside the engine&apos;s NoExportTypes.h. Remove it from %2.</source>
        <translation>%1 はエンジンの NoExportTypes.h 以外では UnrealHeaderTool でエラーになります。%2 から削除してください。</translation>
    </message>
    <message>
        <source>A struct specifier reserved for the engine</source>
        <translation>エンジン専用の構造体指定子</translation>
    </message>
    <message>
        <source>UnrealHeaderTool rejects %1 outside NoExportTypes.h. Remove it from %2.</source>
        <translation>%1 は NoExportTypes.h 以外では UnrealHeaderTool でエラーになります。%2 から削除してください。</translation>
    </message>
</context>
<context>
    <name>custom-serializer</name>
    <message>
        <source>Decided by custom code: %1 has %2, which can bypass its members&apos; flags. Read that function.</source>
        <translation>カスタムコードで決まります。%1 には %2 があり、メンバーのフラグを無視できます。その関数を確認してください。</translation>
    </message>
</context>
<context>
    <name>custom-tracks</name>
    <message>
        <source>No specifier can change that. Use a type with a track, such as float, int32, bool, FString, FVector or FLinearColor, or register a track editor in a plugin.</source>
        <translation>これは指定子では変えられません。float、int32、bool、FString、FVector、FLinearColor などトラックのある型を使うか、プラグインでトラックエディタを登録してください。</translation>
    </message>
</context>
<context>
    <name>customBlueprint</name>
    <message>
        <source>The three parts for a non-actor class</source>
        <translation>アクタ以外のクラスに必要な 3 要素</translation>
    </message>
</context>
<context>
    <name>damaged-report</name>
    <message>
        <source>The report is damaged: %1</source>
        <translation>レポートが破損しています: %1</translation>
    </message>
</context>
<context>
    <name>dead-literal</name>
    <message>
        <source>Points at %1: editing LiteralTransform does nothing</source>
        <translation>%1 を指します: LiteralTransform を編集しても効果はありません</translation>
    </message>
</context>
<context>
    <name>dead-literal-transform</name>
    <message>
        <source>%1 comes from %2, whose location type ignores LiteralTransform, so this write does nothing. Also set %1.LocationType to EGameplayAbilityTargetingLocationType::LiteralTransform.</source>
        <translation>%1 は %2 で作成されており、その位置タイプは LiteralTransform を無視するため、この書き込みに効果はありません。%1.LocationType も EGameplayAbilityTargetingLocationType::LiteralTransform に設定してください。</translation>
    </message>
    <message>
        <source>A LiteralTransform that is never read</source>
        <translation>読み取られない LiteralTransform</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 sets %2 on a targeting location whose LocationType is %3, which never reads it.</source>
        <translation>%1 はターゲティング位置の %2 を設定していますが、LocationType が %3 のため読み取られません。</translation>
    </message>
</context>
<context>
    <name>dead-track</name>
    <message>
        <source>%1 keys %2 on %3 to no effect: %4.</source>
        <translation>%1 は %3 の %2 にキーを設定していますが、効果はありません: %4。</translation>
    </message>
    <message>
        <source>A track whose widget or property is gone</source>
        <translation>ウィジェットやプロパティがなくなったトラック</translation>
    </message>
</context>
<context>
    <name>declared-default</name>
    <message>
        <source>The declared default is %1.</source>
        <translation>宣言されたデフォルト値は %1 です。</translation>
    </message>
</context>
<context>
    <name>declared-here</name>
    <message>
        <source>%1 is declared here.</source>
        <translation>%1 はここで宣言されています。</translation>
    </message>
</context>
<context>
    <name>default-value</name>
    <message>
        <source>Default: %1, %2</source>
        <translation>デフォルト: %1、%2</translation>
    </message>
</context>
<context>
    <name>defaults-only</name>
    <message>
        <source>A setter would not be enough: %1 is not Instance Editable.</source>
        <translation>セッターだけでは不十分です。%1 はインスタンス編集可能ではありません。</translation>
    </message>
    <message>
        <source>A setter would not be enough: %1 is shown on defaults only, not on instances.</source>
        <translation>セッターだけでは不十分です。%1 はデフォルトにのみ表示され、インスタンスには表示されません。</translation>
    </message>
</context>
<context>
    <name>delegate-nodes</name>
    <message>
        <source>%1 is a multicast delegate, which gets Bind and Call nodes, not Get and Set.</source>
        <translation>%1 はマルチキャストデリゲートのため、Get と Set ではなく、バインドと呼び出しのノードが提供されます。</translation>
    </message>
</context>
<context>
    <name>delegate-specifier</name>
    <message>
        <source>UnrealHeaderTool allows %1 only on a dynamic multicast delegate, and %2 is of type %3. Remove it, or declare the type with DECLARE_DYNAMIC_MULTICAST_DELEGATE.</source>
        <translation>UnrealHeaderTool は %1 を動的マルチキャストデリゲートにのみ許可しますが、%2 の型は %3 です。削除するか、型を DECLARE_DYNAMIC_MULTICAST_DELEGATE で宣言してください。</translation>
    </message>
    <message>
        <source>A delegate specifier on something else</source>
        <translation>対象外の型に付いたデリゲート指定子</translation>
    </message>
</context>
<context>
    <name>deprecated</name>
    <message>
        <source>%1 is deprecated, which drops it and everything under it from the + Track menu.</source>
        <translation>%1 は非推奨のため、配下のすべてとともに [+ トラック] メニューから除外されます。</translation>
    </message>
</context>
<context>
    <name>deprecated-exposed</name>
    <message>
        <source>%1 is deprecated and never saved, yet exposed, and UnrealHeaderTool warns of that. Remove its edit and Blueprint specifiers, or give it Blueprint accessors.</source>
        <translation>%1 は非推奨で保存されないのに公開されているため、UnrealHeaderTool が警告します。編集指定子とブループリント指定子を削除するか、ブループリントアクセサを用意してください。</translation>
    </message>
    <message>
        <source>A deprecated property that is still exposed</source>
        <translation>公開されたままの非推奨プロパティ</translation>
    </message>
</context>
<context>
    <name>deprecated-later</name>
    <message>
        <source>%1 is deprecated in UE %2, whose facts are built in. That proves nothing for %3: look in the + Track menu.</source>
        <translation>%1 は、情報が組み込まれている UE %2 では非推奨です。%3 でも同じとは限らないため、[+ トラック] メニューで確認してください。</translation>
    </message>
</context>
<context>
    <name>deprecated-metadata</name>
    <message>
        <source>%1 has the metadata DeprecatedProperty, which beats Interp.</source>
        <translation>%1 にはメタデータ DeprecatedProperty があり、Interp より優先されます。</translation>
    </message>
</context>
<context>
    <name>deprecated-misuse</name>
    <message>
        <source>UnrealHeaderTool allows _DEPRECATED only at the end of a name. Rename %1.</source>
        <translation>UnrealHeaderTool は _DEPRECATED を名前の末尾にのみ許可します。%1 の名前を変更してください。</translation>
    </message>
    <message>
        <source>%1 refers to the deprecated class %2, which UnrealHeaderTool rejects. Rename it to %1_DEPRECATED, or change its type.</source>
        <translation>%1 は非推奨のクラス %2 を参照しているため、UnrealHeaderTool でエラーになります。名前を %1_DEPRECATED にするか、型を変更してください。</translation>
    </message>
    <message>
        <source>A misplaced _DEPRECATED, or a use of a deprecated class</source>
        <translation>位置が誤った _DEPRECATED、または非推奨クラスの使用</translation>
    </message>
</context>
<context>
    <name>deprecated-node</name>
    <message>
        <source>%1 is deprecated, so the node compiles with a warning.</source>
        <translation>%1 は非推奨のため、ノードのコンパイル時に警告が出ます。</translation>
    </message>
</context>
<context>
    <name>derived-struct</name>
    <message>
        <source>%1 derives from %2, but a track needs the exact struct. Declare it as %2.</source>
        <translation>%1 は %2 の派生ですが、トラックには完全に一致する構造体が必要です。%2 として宣言してください。</translation>
    </message>
    <message>
        <source>%1 derives from %2. After UE 5.6 it is not known whether that is enough for a track; declaring it as %2 settles it.</source>
        <translation>%1 は %2 の派生です。UE 5.6 より後では、これでトラックを使えるかどうかは不明です。%2 として宣言すれば確実です。</translation>
    </message>
</context>
<context>
    <name>designer-delegate</name>
    <message>
        <source>%1 gets a button in the Designer, where BlueprintAssignable or BlueprintCallable is enough.</source>
        <translation>デザイナーでは BlueprintAssignable か BlueprintCallable があれば十分なため、%1 にボタンが表示されます。</translation>
    </message>
</context>
<context>
    <name>designer-widget</name>
    <message>
        <source>%1 is a widget of the Designer, and can be selected there.</source>
        <translation>%1 はデザイナーのウィジェットで、デザイナー上で選択できます。</translation>
    </message>
</context>
<context>
    <name>details-assumptions</name>
    <message>
        <source>Assumed: no detail customisation or CanEditChange override applies.</source>
        <translation>前提: 詳細パネルのカスタマイズや CanEditChange のオーバーライドはないものとします。</translation>
    </message>
</context>
<context>
    <name>diff-not-for-git</name>
    <message>
        <source>Git cannot patch %1, which is UTF-16 or UTF-32. Use --write.</source>
        <translation>%1 は UTF-16 または UTF-32 のため、Git ではパッチを適用できません。--write を使ってください。</translation>
    </message>
</context>
<context>
    <name>direct-write</name>
    <message>
        <source>Playback writes the value directly, so nothing is refreshed: %1 calls %2, and playback does not. A function %3 has to store the value and do that.</source>
        <translation>再生時は値が直接書き込まれるため、何も更新されません。%1 は %2 を呼び出しますが、再生では呼び出されません。関数 %3 で値を格納し、その処理を行う必要があります。</translation>
    </message>
    <message>
        <source>Playback writes the value directly and tells nobody: no PostEditChangeProperty, RepNotify or render update. Unless the value is read on every frame, a function %1 has to store it and then apply it.</source>
        <translation>再生時は値が直接書き込まれ、PostEditChangeProperty、RepNotify、描画の更新などの通知はありません。値を毎フレーム読み取るのでなければ、関数 %1 で値を格納してから反映する必要があります。</translation>
    </message>
    <message>
        <source>Playback writes the value directly, as the engine intends for this property.</source>
        <translation>再生時は値が直接書き込まれます。このプロパティではエンジンの想定どおりの動作です。</translation>
    </message>
</context>
<context>
    <name>does-not-replicate</name>
    <message>
        <source>%1 does not reach clients</source>
        <translation>%1 はクライアントに届きません</translation>
    </message>
</context>
<context>
    <name>duplicate-property</name>
    <message>
        <source>%1 already has a property named %2, whatever the case of its letters, so UnrealHeaderTool rejects this one. Rename it.</source>
        <translation>%1 には %2 という名前のプロパティ (大文字と小文字は区別しません) が既にあるため、UnrealHeaderTool でエラーになります。名前を変更してください。</translation>
    </message>
    <message>
        <source>%1 shadows %2::%3, which UnrealHeaderTool rejects. Rename it, or use the inherited property.</source>
        <translation>%1 は %2::%3 を隠蔽するため、UnrealHeaderTool でエラーになります。名前を変更するか、継承したプロパティを使ってください。</translation>
    </message>
    <message>
        <source>A property name that is already taken</source>
        <translation>既に使われているプロパティ名</translation>
    </message>
</context>
<context>
    <name>duplicate-transient-object</name>
    <message>
        <source>A reference to an object flagged RF_DuplicateTransient becomes null.</source>
        <translation>RF_DuplicateTransient フラグを持つオブジェクトへの参照は null になります。</translation>
    </message>
</context>
<context>
    <name>duplicate-type</name>
    <message>
        <source>%1 is declared %2 times, first in %3. Each use takes the nearest declaration.</source>
        <translation>%1 は %2 回宣言されています (最初は %3)。使用箇所ごとに最も近い宣言が採用されます。</translation>
    </message>
</context>
<context>
    <name>dynamic-condition</name>
    <message>
        <source>%1 sets its condition to %2.</source>
        <translation>%1 が条件を %2 に設定します。</translation>
    </message>
</context>
<context>
    <name>edit-condition</name>
    <message>
        <source>%1 Did you mean %2?</source>
        <translation>%1 %2 の誤りではありませんか？</translation>
    </message>
    <message>
        <source>The EditCondition of %1 names %2, which is no UPROPERTY, so the editor ignores the condition. Add UPROPERTY() to %2.</source>
        <translation>%1 の EditCondition にある %2 は UPROPERTY ではないため、エディタは条件を無視します。%2 に UPROPERTY() を追加してください。</translation>
    </message>
    <message>
        <source>The EditCondition of %1 names %2, which is no property of %3 or its parents, so the editor ignores the condition.</source>
        <translation>%1 の EditCondition にある %2 は %3 やその親のプロパティではないため、エディタは条件を無視します。</translation>
    </message>
    <message>
        <source>The EditCondition of %1 names the function %2, and UE %3 takes only properties there, so it ignores the condition.</source>
        <translation>%1 の EditCondition に関数 %2 がありますが、UE %3 ではプロパティしか使えないため、条件は無視されます。</translation>
    </message>
    <message>
        <source>An EditCondition that names no property</source>
        <translation>プロパティを指していない EditCondition</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>非表示</translation>
    </message>
    <message>
        <source>greyed out</source>
        <translation>グレーアウト</translation>
    </message>
    <message>
        <source>The EditCondition of %1 is always false, so its row is %2.</source>
        <translation>%1 の EditCondition は常に false のため、行は%2になります。</translation>
    </message>
    <message>
        <source>The object&apos;s values decide: %1 can be edited while %2 holds, and is %3 otherwise.</source>
        <translation>オブジェクトの値によって決まります。%1 は %2 が成り立つ間は編集でき、それ以外では%3になります。</translation>
    </message>
    <message>
        <source>The EditCondition of %1 names %2, which is no value of %3, so the editor ignores the condition.</source>
        <translation>%1 の EditCondition にある %2 は %3 の値ではないため、エディタは条件を無視します。</translation>
    </message>
</context>
<context>
    <name>edit-condition-broken</name>
    <message>
        <source>The EditCondition names %1, which is no property of %2. A broken condition leaves the row editable.</source>
        <translation>EditCondition にある %1 は %2 のプロパティではありません。条件が不正な場合、行は編集可能なままです。</translation>
    </message>
</context>
<context>
    <name>edit-const</name>
    <message>
        <source>%1 has a Visible specifier, so its row is read-only.</source>
        <translation>%1 には Visible 系の指定子があるため、行は読み取り専用です。</translation>
    </message>
    <message>
        <source>%1 has a Visible specifier, which makes all inside it read-only.</source>
        <translation>%1 には Visible 系の指定子があるため、その中身はすべて読み取り専用です。</translation>
    </message>
</context>
<context>
    <name>edit-flag</name>
    <message>
        <source>%1 is marked editable on instances.</source>
        <translation>%1 はインスタンスで編集可能と指定されています。</translation>
    </message>
    <message>
        <source>%1 is marked editable in Class Defaults.</source>
        <translation>%1 はクラスのデフォルトで編集可能と指定されています。</translation>
    </message>
</context>
<context>
    <name>edit-the-component</name>
    <message>
        <source>A component&apos;s pointer should not be editable. To edit the component itself, select it in the Components panel; VisibleAnywhere on the pointer is enough for that.</source>
        <translation>コンポーネントのポインタは編集可能にすべきではありません。コンポーネント自体を編集するには、コンポーネントパネルで選択します。ポインタには VisibleAnywhere があれば十分です。</translation>
    </message>
</context>
<context>
    <name>editable</name>
    <message>
        <source>%1 is editable or visible on instances, so a setter would do instead of Interp.</source>
        <translation>%1 はインスタンスで編集または表示できるため、Interp の代わりにセッターも使えます。</translation>
    </message>
</context>
<context>
    <name>editable-in-defaults</name>
    <message>
        <source>%1 can be edited in Class Defaults</source>
        <translation>%1 はクラスのデフォルトで編集できます</translation>
    </message>
</context>
<context>
    <name>editable-on-instance</name>
    <message>
        <source>%1 can be edited on a placed instance</source>
        <translation>%1 は配置したインスタンスで編集できます</translation>
    </message>
</context>
<context>
    <name>editor-only-blueprint-member</name>
    <message>
        <source>%1 is an editor-only struct member with %2, which UnrealHeaderTool rejects. Remove %2, or move it out of WITH_EDITORONLY_DATA.</source>
        <translation>%1 は %2 を持つエディタ専用の構造体メンバーのため、UnrealHeaderTool でエラーになります。%2 を削除するか、メンバーを WITH_EDITORONLY_DATA の外に移してください。</translation>
    </message>
    <message>
        <source>An editor-only struct member exposed to Blueprints</source>
        <translation>ブループリントに公開されたエディタ専用の構造体メンバー</translation>
    </message>
</context>
<context>
    <name>editor-only-track</name>
    <message>
        <source>%1 exists only in the editor, so its track does nothing in a packaged game.</source>
        <translation>%1 はエディタにのみ存在するため、パッケージ化したゲームではトラックに効果がありません。</translation>
    </message>
</context>
<context>
    <name>empty-engine-dir</name>
    <message>
        <source>--engine-dir needs a folder.</source>
        <translation>--engine-dir にはフォルダが必要です。</translation>
    </message>
</context>
<context>
    <name>empty-output</name>
    <message>
        <source>--output needs a file name.</source>
        <translation>--output にはファイル名が必要です。</translation>
    </message>
</context>
<context>
    <name>empty-scene</name>
    <message>
        <source>The scene is empty.</source>
        <translation>シーンが空です。</translation>
    </message>
</context>
<context>
    <name>empty-search-term</name>
    <message>
        <source>%1: needs a value directly after the colon.</source>
        <translation>%1: のコロンの直後に値が必要です。</translation>
    </message>
</context>
<context>
    <name>engine-binds-actor</name>
    <message>
        <source>The engine binds an actor&apos;s events after its Construction Script, unless a Blueprint in its ancestry has compile errors.</source>
        <translation>エンジンはコンストラクションスクリプトの後でアクタのイベントをバインドします。ただし、継承階層のブループリントにコンパイルエラーがある場合を除きます。</translation>
    </message>
</context>
<context>
    <name>engine-binds-widget</name>
    <message>
        <source>The engine binds a widget&apos;s events in Initialize.</source>
        <translation>エンジンは Initialize でウィジェットのイベントをバインドします。</translation>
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
        <translation>UE %1 (%2)</translation>
    </message>
</context>
<context>
    <name>engine-version-assumed</name>
    <message>
        <source>%1 names no engine version (EngineAssociation is empty) and no engine lies above it, so UE %3 is assumed: %4. Choose another if that is wrong.</source>
        <translation>%1 にエンジンのバージョン指定がなく (EngineAssociation が空)、上位のフォルダにもエンジンがないため、UE %3 と見なします (%4)。違う場合は別のバージョンを選択してください。</translation>
    </message>
    <message>
        <source>%1 names the folder %2, which holds no engine here, so UE %3 is assumed: %4. Choose another version if that is wrong.</source>
        <translation>%1 が指定するフォルダ %2 にはこの環境ではエンジンがないため、UE %3 と見なします (%4)。違う場合は別のバージョンを選択してください。</translation>
    </message>
    <message>
        <source>%1 names a source build, %2, that is not registered here, so UE %3 is assumed: %4. Choose another version if that is wrong.</source>
        <translation>%1 が指定するソースビルド %2 はこの環境に登録されていないため、UE %3 と見なします (%4)。違う場合は別のバージョンを選択してください。</translation>
    </message>
    <message>
        <source>%1 names the unknown engine version &quot;%2&quot;, so UE %3 is assumed: %4. Choose another if that is wrong.</source>
        <translation>%1 が指定するエンジンのバージョン &quot;%2&quot; は不明なため、UE %3 と見なします (%4)。違う場合は別のバージョンを選択してください。</translation>
    </message>
</context>
<context>
    <name>engine-version-unknown</name>
    <message>
        <source>UE %1 lies outside the known versions, %2 to %3. The nearest known rules are used, marked as inferred.</source>
        <translation>UE %1 は既知のバージョン (%2～%3) の範囲外です。最も近い既知のルールを使用し、推定として表示します。</translation>
    </message>
</context>
<context>
    <name>enum-needs-byte</name>
    <message>
        <source>%1 is no enum class, so UnrealHeaderTool rejects it as the type of %2. Use TEnumAsByte&lt;%1&gt;, or make it an enum class.</source>
        <translation>%1 は enum class ではないため、%2 の型にすると UnrealHeaderTool でエラーになります。TEnumAsByte&lt;%1&gt; を使うか、enum class にしてください。</translation>
    </message>
    <message>
        <source>An old-style enum without TEnumAsByte</source>
        <translation>TEnumAsByte のない旧形式の列挙型</translation>
    </message>
</context>
<context>
    <name>event-function</name>
    <message>
        <source>%1 is an event or an RPC. Its parameter struct is declared outside the generated block, with no mirrors.</source>
        <translation>%1 はイベントまたは RPC です。パラメータ構造体は生成ブロックの外で宣言され、ミラーはありません。</translation>
    </message>
</context>
<context>
    <name>event-not-offered</name>
    <message>
        <source>%1 is not offered as an event</source>
        <translation>%1 はイベントとして表示されません</translation>
    </message>
</context>
<context>
    <name>event-offered</name>
    <message>
        <source>%1 is offered as an event</source>
        <translation>%1 はイベントとして表示されます</translation>
    </message>
</context>
<context>
    <name>evidence</name>
    <message>
        <source>read in engine source</source>
        <translation>エンジンソースで確認</translation>
    </message>
    <message>
        <source>documented</source>
        <translation>ドキュメントに記載</translation>
    </message>
    <message>
        <source>inferred</source>
        <translation>推定</translation>
    </message>
    <message>
        <source>not established</source>
        <translation>未確認</translation>
    </message>
</context>
<context>
    <name>expected-list</name>
    <message>
        <source>%1: expected a list of at most %2 locations.</source>
        <translation>%1: 最大 %2 個の位置のリストが必要です。</translation>
    </message>
</context>
<context>
    <name>expected-number</name>
    <message>
        <source>%1: expected a number.</source>
        <translation>%1: 数値が必要です。</translation>
    </message>
</context>
<context>
    <name>expected-numbers</name>
    <message>
        <source>%1: expected a list of %2 numbers.</source>
        <translation>%1: %2 個の数値のリストが必要です。</translation>
    </message>
</context>
<context>
    <name>expected-object</name>
    <message>
        <source>%1: expected an object in braces.</source>
        <translation>%1: 中かっこで囲んだオブジェクトが必要です。</translation>
    </message>
</context>
<context>
    <name>expected-text</name>
    <message>
        <source>%1: expected text in quotes.</source>
        <translation>%1: 引用符で囲んだテキストが必要です。</translation>
    </message>
</context>
<context>
    <name>expected-transform</name>
    <message>
        <source>%1: expected an object with location, rotation and scale, or a transform&apos;s text.</source>
        <translation>%1: location、rotation、scale を持つオブジェクト、またはトランスフォームのテキストが必要です。</translation>
    </message>
</context>
<context>
    <name>export-damaged</name>
    <message>
        <source>The function %1 cannot be read, so this Blueprint&apos;s functions count as incomplete. Compile and save it again in the editor.</source>
        <translation>関数 %1 を読み込めないため、このブループリントの関数は不完全として扱われます。エディタでコンパイルして保存し直してください。</translation>
    </message>
    <message>
        <source>Objects in this package that cannot be read: %1, the first being %2. Their values and nodes are missing from the uses; the rest of the package was read.</source>
        <translation>このパッケージには読み込めないオブジェクトが %1 個あります (最初は %2)。その値とノードは使用箇所に含まれません。パッケージの残りは読み込みました。</translation>
    </message>
</context>
<context>
    <name>export-too-deep</name>
    <message>
        <source>Objects are nested more than %1 deep, so the rest was not read.</source>
        <translation>オブジェクトのネストが %1 階層を超えているため、残りは読み込まれませんでした。</translation>
    </message>
</context>
<context>
    <name>export-unterminated</name>
    <message>
        <source>The export ends inside &apos;%1&apos;, which has no End line. The file was cut short; export the asset again.</source>
        <translation>エクスポートが &apos;%1&apos; の途中で終わっており、End 行がありません。ファイルが途切れています。アセットをエクスポートし直してください。</translation>
    </message>
</context>
<context>
    <name>export-variable-damaged</name>
    <message>
        <source>A variable of %1 was left out: its line is incomplete, or lacks a valid name, type or flags. Export the asset again.</source>
        <translation>%1 の変数を 1 つ除外しました。行が不完全か、有効な名前、型、またはフラグがありません。アセットをエクスポートし直してください。</translation>
    </message>
</context>
<context>
    <name>export-without-blueprint</name>
    <message>
        <source>This text export holds no Blueprint; a level&apos;s actors and copied nodes declare no variables. Use Asset Actions &gt; Export on the Blueprint, or open its .uasset file.</source>
        <translation>このテキストエクスポートにはブループリントが含まれていません。レベルのアクタやコピーしたノードには変数の宣言がありません。ブループリントで [アセットアクション] &gt; [エクスポート] を使うか、.uasset ファイルを開いてください。</translation>
    </message>
</context>
<context>
    <name>expose-on-spawn</name>
    <message>
        <source>%1 has ExposeOnSpawn but is not visible to Blueprints, so it gets no pin and UnrealHeaderTool warns. Add BlueprintReadOnly or BlueprintReadWrite.</source>
        <translation>%1 には ExposeOnSpawn がありますが、ブループリントに公開されていないため、ピンは作成されず UnrealHeaderTool が警告します。BlueprintReadOnly または BlueprintReadWrite を追加してください。</translation>
    </message>
    <message>
        <source>%1 has ExposeOnSpawn but is shown on defaults only, so it gets no pin and UnrealHeaderTool warns. Use EditAnywhere, or remove ExposeOnSpawn.</source>
        <translation>%1 には ExposeOnSpawn がありますが、デフォルトにのみ表示されるため、ピンは作成されず UnrealHeaderTool が警告します。EditAnywhere を使うか、ExposeOnSpawn を削除してください。</translation>
    </message>
    <message>
        <source>ExposeOnSpawn that cannot work</source>
        <translation>機能しない ExposeOnSpawn</translation>
    </message>
</context>
<context>
    <name>expose-on-spawn-kept</name>
    <message>
        <source>With ExposeOnSpawn it is not reset during Play In Editor.</source>
        <translation>ExposeOnSpawn があるため、Play In Editor 中はリセットされません。</translation>
    </message>
</context>
<context>
    <name>fallback</name>
    <message>
        <source>%1 keeps whatever the receiving object already holds.</source>
        <translation>%1 は、受け取り側のオブジェクトが既に持っている値のままです。</translation>
    </message>
    <message>
        <source>%1 does not appear in the file.</source>
        <translation>%1 はファイルに出力されません。</translation>
    </message>
    <message>
        <source>%1 gets the value that the constructor gives it.</source>
        <translation>%1 はコンストラクタが設定する値になります。</translation>
    </message>
    <message>
        <source>%1 gets the class default object&apos;s value, even where the archetype&apos;s differs.</source>
        <translation>%1 は、アーキタイプの値が異なっていても、クラスデフォルトオブジェクトの値になります。</translation>
    </message>
    <message>
        <source>%1 gets its archetype&apos;s value, which is usually the class default.</source>
        <translation>%1 はアーキタイプの値 (通常はクラスのデフォルト) になります。</translation>
    </message>
    <message>
        <source>After loading, %1 has the object&apos;s starting value: the constructor&apos;s, then the archetype&apos;s.</source>
        <translation>ロード後、%1 はオブジェクトの初期値 (コンストラクタの値にアーキタイプの値を適用したもの) になります。</translation>
    </message>
</context>
<context>
    <name>fallback-label</name>
    <message>
        <source>left as it was</source>
        <translation>元のまま</translation>
    </message>
    <message>
        <source>absent from the text</source>
        <translation>テキストに出力なし</translation>
    </message>
    <message>
        <source>constructor&apos;s value</source>
        <translation>コンストラクタの値</translation>
    </message>
    <message>
        <source>class default</source>
        <translation>クラスのデフォルト</translation>
    </message>
    <message>
        <source>archetype&apos;s value</source>
        <translation>アーキタイプの値</translation>
    </message>
    <message>
        <source>starting value</source>
        <translation>初期値</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>template&apos;s value</source>
        <translation>テンプレートの値</translation>
    </message>
    <message>
        <source>initial seed</source>
        <translation>初期シード</translation>
    </message>
</context>
<context>
    <name>fate</name>
    <message>
        <source>Lost</source>
        <translation>喪失</translation>
    </message>
    <message>
        <source>Breaks</source>
        <translation>破損</translation>
    </message>
    <message>
        <source>Edit by hand</source>
        <translation>手動で編集</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>保持</translation>
    </message>
</context>
<context>
    <name>fate-binding</name>
    <message>
        <source>It holds the name as text, and is not known to follow redirects. Pick the member again there.</source>
        <translation>名前をテキストで保持しており、リダイレクトに従うかは確認されていません。その箇所でメンバーを選び直してください。</translation>
    </message>
</context>
<context>
    <name>fate-code</name>
    <message>
        <source>C++ has to be changed with it.</source>
        <translation>C++ も合わせて変更する必要があります。</translation>
    </message>
</context>
<context>
    <name>fate-config</name>
    <message>
        <source>Redirects do not apply to .ini keys. Change the key.</source>
        <translation>リダイレクトは .ini のキーには適用されません。キーを変更してください。</translation>
    </message>
</context>
<context>
    <name>fate-guid</name>
    <message>
        <source>The editor finds a Blueprint&apos;s member by its GUID.</source>
        <translation>エディタはブループリントのメンバーを GUID で検索します。</translation>
    </message>
</context>
<context>
    <name>fate-heading</name>
    <message>
        <source>Redirects do not apply to .ini headings. Change the heading.</source>
        <translation>リダイレクトは .ini の見出しには適用されません。見出しを変更してください。</translation>
    </message>
</context>
<context>
    <name>fate-member-stays</name>
    <message>
        <source>The member keeps its name.</source>
        <translation>メンバーの名前は変わりません。</translation>
    </message>
</context>
<context>
    <name>fate-node</name>
    <message>
        <source>A node or pin for a missing member keeps its Blueprint from compiling.</source>
        <translation>存在しないメンバーのノードやピンがあると、ブループリントをコンパイルできません。</translation>
    </message>
</context>
<context>
    <name>fate-older-node</name>
    <message>
        <source>It uses an older name, and redirects do not chain. Change the older redirect too.</source>
        <translation>以前の名前を使っており、リダイレクトは連鎖しません。以前のリダイレクトも変更してください。</translation>
    </message>
</context>
<context>
    <name>fate-older-owner</name>
    <message>
        <source>It needs a property redirect that names the type by its present name. Change that redirect too.</source>
        <translation>型を現在の名前で指定するプロパティのリダイレクトが必要です。そのリダイレクトも変更してください。</translation>
    </message>
</context>
<context>
    <name>fate-older-value</name>
    <message>
        <source>It is stored under an older name, and redirects do not chain. Change the older redirect too.</source>
        <translation>以前の名前で保存されており、リダイレクトは連鎖しません。以前のリダイレクトも変更してください。</translation>
    </message>
</context>
<context>
    <name>fate-same-name</name>
    <message>
        <source>To the engine this is the same name.</source>
        <translation>エンジンにとっては同じ名前です。</translation>
    </message>
</context>
<context>
    <name>fate-track</name>
    <message>
        <source>A track looks its property up by name, without redirects. Key the new property and copy the keys over.</source>
        <translation>トラックはリダイレクトを使わず、名前でプロパティを検索します。新しいプロパティのトラックを追加し、キーをコピーしてください。</translation>
    </message>
</context>
<context>
    <name>fate-type</name>
    <message>
        <source>What an asset holds of a missing type cannot be loaded.</source>
        <translation>アセット内の、存在しない型のデータはロードできません。</translation>
    </message>
</context>
<context>
    <name>fate-type-named</name>
    <message>
        <source>It names a type that is missing.</source>
        <translation>存在しない型を参照しています。</translation>
    </message>
</context>
<context>
    <name>fate-value</name>
    <message>
        <source>A value under an unknown name is skipped silently, and dropped at the next save.</source>
        <translation>不明な名前の値は警告なしにスキップされ、次回の保存で破棄されます。</translation>
    </message>
</context>
<context>
    <name>field-ignored</name>
    <message>
        <source>%1 is set, but with %2 it is unused by the engine&apos;s resolver and is not sent.</source>
        <translation>%1 は設定されていますが、%2 ではエンジンのリゾルバーに使用されず、送信もされません。</translation>
    </message>
</context>
<context>
    <name>file</name>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
</context>
<context>
    <name>file-changed</name>
    <message>
        <source>%1 has changed since it was read.</source>
        <translation>%1 は読み込み後に変更されています。</translation>
    </message>
</context>
<context>
    <name>file-gone</name>
    <message>
        <source>The file could not be opened again to look for uses in it.</source>
        <translation>使用箇所を検索するためにファイルを開き直せませんでした。</translation>
    </message>
</context>
<context>
    <name>file-read-only</name>
    <message>
        <source>%1 is read-only. Check it out of source control, or make it writable.</source>
        <translation>%1 は読み取り専用です。ソースコントロールからチェックアウトするか、書き込み可能にしてください。</translation>
    </message>
</context>
<context>
    <name>file-too-large</name>
    <message>
        <source>The file has %1 MB. Text files over %2 MB are not read.</source>
        <translation>ファイルサイズは %1 MB です。%2 MB を超えるテキストファイルは読み込まれません。</translation>
    </message>
    <message>
        <source>Saved reports over 1 GB are not read.</source>
        <translation>1 GB を超える保存済みレポートは読み込まれません。</translation>
    </message>
</context>
<context>
    <name>fires</name>
    <message>
        <source>Will it fire?</source>
        <translation>発火するか</translation>
    </message>
</context>
<context>
    <name>fix</name>
    <message>
        <source>To animate it, %1.</source>
        <translation>アニメートするには、%1します。</translation>
    </message>
    <message>
        <source>To get the Events buttons, %1.</source>
        <translation>イベントボタンを表示するには、%1します。</translation>
    </message>
    <message>
        <source>To keep the value, %1.</source>
        <translation>値を保持するには、%1します。</translation>
    </message>
    <message>
        <source>To drop the value, %1.</source>
        <translation>値を破棄するには、%1します。</translation>
    </message>
    <message>
        <source>untick %1 on %2</source>
        <translation>%2 の %1 のチェックを解除</translation>
    </message>
    <message>
        <source>tick %1 on %2</source>
        <translation>%2 の %1 をチェック</translation>
    </message>
    <message>
        <source>add a setter to %1: a function %2 with one input of type %3</source>
        <translation>%1 にセッター (%3 型の入力を 1 つ持つ関数 %2) を追加</translation>
    </message>
    <message>
        <source>make the setter %1::%2 a UFUNCTION; it has to take one %3</source>
        <translation>セッター %1::%2 を UFUNCTION にする（引数は %3 を 1 つ）</translation>
    </message>
    <message>
        <source>add a setter, UFUNCTION %1, to %2</source>
        <translation>%2 にセッターとして UFUNCTION %1 を追加</translation>
    </message>
    <message>
        <source>add %1 to %2</source>
        <translation>%2 に %1 を追加</translation>
    </message>
    <message>
        <source>declare %2 with UPROPERTY(%1)</source>
        <translation>%2 を UPROPERTY(%1) で宣言</translation>
    </message>
    <message>
        <source>remove %1 from %2</source>
        <translation>%2 から %1 を削除</translation>
    </message>
    <message>
        <source>make %1 a UPROPERTY</source>
        <translation>%1 を UPROPERTY に変更</translation>
    </message>
    <message>
        <source>remove %1 from the HideFunctions of %2</source>
        <translation>%2 の HideFunctions から %1 を削除</translation>
    </message>
    <message>
        <source>untick Deprecated on %2::%1</source>
        <translation>%2::%1 の Deprecated のチェックを解除</translation>
    </message>
    <message>
        <source>remove DeprecatedFunction from %2::%1</source>
        <translation>%2::%1 から DeprecatedFunction を削除</translation>
    </message>
    <message>
        <source>replace %1 with %2 on %3</source>
        <translation>%3 の %1 を %2 に置換</translation>
    </message>
    <message>
        <source>%1, and %2</source>
        <translation>%1し、%2</translation>
    </message>
    <message>
        <source>To keep it in PIE but not on duplicate, %1.</source>
        <translation>PIE では保持し、複製では破棄するには、%1します。</translation>
    </message>
    <message>
        <source>Make %1 a UPROPERTY.</source>
        <translation>%1 を UPROPERTY にします。</translation>
    </message>
    <message>
        <source>Make %1 a UFUNCTION.</source>
        <translation>%1 を UFUNCTION にします。</translation>
    </message>
    <message>
        <source>Exempt %1 from the engine&apos;s test.</source>
        <translation>%1 をエンジンのテストの対象外にします。</translation>
    </message>
    <message>
        <source>Set %1 to &quot;%2&quot;.</source>
        <translation>%1 を &quot;%2&quot; に設定します。</translation>
    </message>
    <message>
        <source>Register %1.</source>
        <translation>%1 を登録します。</translation>
    </message>
    <message>
        <source>Call Super::GetLifetimeReplicatedProps.</source>
        <translation>Super::GetLifetimeReplicatedProps を呼び出します。</translation>
    </message>
    <message>
        <source>Use %1 as its RepNotify.</source>
        <translation>%1 を RepNotify として使用します。</translation>
    </message>
    <message>
        <source>Initialise %1 with %2.</source>
        <translation>%1 を %2 で初期化します。</translation>
    </message>
    <message>
        <source>Put %1 in the category %2.</source>
        <translation>%1 をカテゴリ %2 に入れます。</translation>
    </message>
    <message>
        <source>Allow private access to %1.</source>
        <translation>%1 への private アクセスを許可します。</translation>
    </message>
    <message>
        <source>Add BlueprintType to %1.</source>
        <translation>%1 に BlueprintType を追加します。</translation>
    </message>
    <message>
        <source>To load it from an .ini file, %1.</source>
        <translation>.ini ファイルからロードするには、%1します。</translation>
    </message>
    <message>
        <source>To edit it on a placed instance, %1.</source>
        <translation>配置したインスタンスで編集するには、%1します。</translation>
    </message>
    <message>
        <source>To edit it in Class Defaults, %1.</source>
        <translation>クラスのデフォルトで編集するには、%1します。</translation>
    </message>
    <message>
        <source>To set it in graphs, %1.</source>
        <translation>グラフから設定するには、%1します。</translation>
    </message>
    <message>
        <source>To read it in graphs, %1.</source>
        <translation>グラフから読み取るには、%1します。</translation>
    </message>
    <message>
        <source>set the Replication of %1 to %2</source>
        <translation>%1 の [レプリケーション] を %2 に設定</translation>
    </message>
    <message>
        <source>add meta = (%1) to %2</source>
        <translation>%2 に meta = (%1) を追加</translation>
    </message>
    <message>
        <source>initialise %1 with %2</source>
        <translation>%1 を %2 で初期化</translation>
    </message>
    <message>
        <source>tick %1 in the Class Defaults of %2</source>
        <translation>%2 のクラスのデフォルトで %1 をチェック</translation>
    </message>
    <message>
        <source>remove %1 from the %2 of %3</source>
        <translation>%3 の %2 から %1 を削除</translation>
    </message>
    <message>
        <source>make %1::%2 a UFUNCTION</source>
        <translation>%1::%2 を UFUNCTION に変更</translation>
    </message>
    <message>
        <source>add %1 to the constructor of %2</source>
        <translation>%2 のコンストラクタに %1 を追加</translation>
    </message>
    <message>
        <source>define %1 in %2</source>
        <translation>%2 で %1 を定義</translation>
    </message>
    <message>
        <source>add %1 under [%2] in %3</source>
        <translation>%3 の [%2] に %1 を追加</translation>
    </message>
    <message>
        <source>To send it to clients, %1.</source>
        <translation>クライアントに送信するには、%1します。</translation>
    </message>
    <message>
        <source>To make the change show, %1.</source>
        <translation>変更を反映させるには、%1します。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Suppress %1 at %2.</source>
        <translation>%2 の %1 を抑制します。</translation>
    </message>
</context>
<context>
    <name>fix-adds-error</name>
    <message>
        <source>The edit would cause a new error at %1: %2</source>
        <translation>この編集を行うと %1 で新しいエラーが発生します: %2</translation>
    </message>
</context>
<context>
    <name>fix-has-no-place</name>
    <message>
        <source>No safe place for the edit of %1 was found at %2, so it has to be made by hand.</source>
        <translation>%2 で %1 を安全に編集できる位置が見つからないため、手動で編集する必要があります。</translation>
    </message>
</context>
<context>
    <name>fix-has-no-text</name>
    <message>
        <source>The source text of %1 is not at hand, so this fix has to be made by hand.</source>
        <translation>%1 のソーステキストがないため、この修正は手動で行う必要があります。</translation>
    </message>
</context>
<context>
    <name>fix-is-for-editor</name>
    <message>
        <source>This fix changes a Blueprint, so make it in the editor. %1</source>
        <translation>この修正はブループリントを変更するため、エディタで行ってください。%1</translation>
    </message>
</context>
<context>
    <name>fix-leaves-finding</name>
    <message>
        <source>The edit at %1 would not make the finding go away.</source>
        <translation>%1 を編集しても、この検出項目は解消されません。</translation>
    </message>
</context>
<context>
    <name>fix-literal-offset</name>
    <message>
        <source>Use the literal&apos;s location as an offset from where the source is now</source>
        <translation>リテラルの位置をソースの現在位置からのオフセットとして使用</translation>
    </message>
</context>
<context>
    <name>fix-location-type</name>
    <message>
        <source>Set LocationType to %1</source>
        <translation>LocationType を %1 に設定</translation>
    </message>
</context>
<context>
    <name>fix-misses-verdict</name>
    <message>
        <source>With the edit, the answer to &quot;%1&quot; for %2 would not be &quot;%3&quot;.</source>
        <translation>この編集を行っても、%2 の &quot;%1&quot; の判定は &quot;%3&quot; になりません。</translation>
    </message>
</context>
<context>
    <name>fix-needs-property</name>
    <message>
        <source>%1 is no property. Name one as Type::Property.</source>
        <translation>%1 はプロパティではありません。Type::Property の形式で指定してください。</translation>
    </message>
</context>
<context>
    <name>fix-not-encodable</name>
    <message>
        <source>The edit cannot be written in the encoding of %1. Check the encoding key of .propscope.json.</source>
        <translation>この編集は %1 のエンコーディングでは書き込めません。.propscope.json の encoding キーを確認してください。</translation>
    </message>
</context>
<context>
    <name>fix-overlaps</name>
    <message>
        <source>Two edits change the same text at %1, so they have to be made by hand.</source>
        <translation>2 つの編集が %1 の同じテキストを変更するため、手動で行う必要があります。</translation>
    </message>
</context>
<context>
    <name>fix-refused</name>
    <message>
        <source>Nothing was changed. %1</source>
        <translation>何も変更されませんでした。%1</translation>
    </message>
</context>
<context>
    <name>fix-remark</name>
    <message>
        <source>That only moves the number: nothing is refreshed, since playback does not call %1. Select %2 to see how that could be called.</source>
        <translation>これでは数値が変わるだけです。再生時に %1 が呼び出されないため、何も更新されません。呼び出す方法は %2 を選択して確認してください。</translation>
    </message>
    <message>
        <source>That only moves the number: nothing is refreshed, since playback does not call %1, unless a Blueprint subclass has Run Construction Script in Sequencer ticked.</source>
        <translation>これでは数値が変わるだけです。ブループリントのサブクラスで [シーケンサーでコンストラクションスクリプトを実行] がチェックされていない限り、再生時に %1 が呼び出されないため、何も更新されません。</translation>
    </message>
    <message>
        <source>That only moves the number: nothing is refreshed, since playback does not call %1.</source>
        <translation>これでは数値が変わるだけです。再生時に %1 が呼び出されないため、何も更新されません。</translation>
    </message>
    <message>
        <source>Playback then only writes the value, and nothing is refreshed. If the Construction Script applies it, also tick Run Construction Script in Sequencer in Class Settings.</source>
        <translation>この場合、再生時は値が書き込まれるだけで、何も更新されません。コンストラクションスクリプトで値を反映している場合は、[クラス設定] の [シーケンサーでコンストラクションスクリプトを実行] もチェックしてください。</translation>
    </message>
    <message>
        <source>Playback then only writes the value, and nothing is refreshed: that is enough if it is read on every frame.</source>
        <translation>この場合、再生時は値が書き込まれるだけで、何も更新されません。毎フレーム読み取られる値ならそれで十分です。</translation>
    </message>
    <message>
        <source>It calls %1, as %2 does, so that the change shows.</source>
        <translation>変更が反映されるよう、%2 と同様に %1 を呼び出します。</translation>
    </message>
    <message>
        <source>Nothing is refreshed until you fill in the marked place: %2 calls %1.</source>
        <translation>印の付いた箇所を記述するまで、何も更新されません。%2 は %1 を呼び出しています。</translation>
    </message>
    <message>
        <source>Let it set the variable and then apply the value, or nothing is refreshed. Tick its Call In Editor to see that in the preview.</source>
        <translation>変数を設定してから値を反映するようにしてください。そうしないと何も更新されません。プレビューで確認するには [エディタで呼び出す] をチェックします。</translation>
    </message>
    <message>
        <source>Nothing is refreshed until you apply the value at the marked place.</source>
        <translation>印の付いた箇所で値を反映するまで、何も更新されません。</translation>
    </message>
    <message>
        <source>It calls %1, as %2 does, so that the change shows in the editor. A packaged game lacks the code under WITH_EDITOR.</source>
        <translation>変更がエディタに反映されるよう、%2 と同様に %1 を呼び出します。パッケージ化したゲームには WITH_EDITOR 内のコードは含まれません。</translation>
    </message>
</context>
<context>
    <name>fix-socket-name</name>
    <message>
        <source>Set SourceSocketName to %1</source>
        <translation>SourceSocketName を %1 に設定</translation>
    </message>
</context>
<context>
    <name>fix-written</name>
    <message>
        <source>Changed %1.</source>
        <translation>%1 を変更しました。</translation>
    </message>
</context>
<context>
    <name>flag</name>
    <message>
        <source>Shown in the details panel.</source>
        <translation>詳細パネルに表示されます。</translation>
    </message>
    <message>
        <source>A const function parameter.</source>
        <translation>const の関数パラメータです。</translation>
    </message>
    <message>
        <source>Blueprint graphs can read it.</source>
        <translation>ブループリントグラフから読み取れます。</translation>
    </message>
    <message>
        <source>The referenced object is written out whole in a text export.</source>
        <translation>テキストエクスポートで、参照先のオブジェクト全体が書き出されます。</translation>
    </message>
    <message>
        <source>Blueprint graphs cannot set it.</source>
        <translation>ブループリントグラフからは設定できません。</translation>
    </message>
    <message>
        <source>Replicated over the network.</source>
        <translation>ネットワーク経由でレプリケートされます。</translation>
    </message>
    <message>
        <source>The details panel cannot add or remove elements.</source>
        <translation>詳細パネルで要素を追加・削除できません。</translation>
    </message>
    <message>
        <source>A function parameter.</source>
        <translation>関数のパラメータです。</translation>
    </message>
    <message>
        <source>A parameter that the function writes back.</source>
        <translation>関数が値を書き戻すパラメータです。</translation>
    </message>
    <message>
        <source>Zeroed memory is a valid value.</source>
        <translation>ゼロで埋めたメモリが有効な値になります。</translation>
    </message>
    <message>
        <source>A function&apos;s return value.</source>
        <translation>関数の戻り値です。</translation>
    </message>
    <message>
        <source>Not editable in class defaults or archetypes.</source>
        <translation>クラスのデフォルトやアーキタイプでは編集できません。</translation>
    </message>
    <message>
        <source>The object reference may never be null.</source>
        <translation>オブジェクト参照を null にできません。</translation>
    </message>
    <message>
        <source>Not saved, duplicated or copied.</source>
        <translation>保存、複製、コピーされません。</translation>
    </message>
    <message>
        <source>Loaded from an .ini file.</source>
        <translation>.ini ファイルからロードされます。</translation>
    </message>
    <message>
        <source>A Blueprint pin that must be connected.</source>
        <translation>接続が必須のブループリントピンです。</translation>
    </message>
    <message>
        <source>Not editable on placed instances.</source>
        <translation>配置したインスタンスでは編集できません。</translation>
    </message>
    <message>
        <source>Shown read-only in the details panel.</source>
        <translation>詳細パネルに読み取り専用で表示されます。</translation>
    </message>
    <message>
        <source>Loaded from the base class&apos;s .ini section, also in subclasses.</source>
        <translation>サブクラスでも、基底クラスの .ini セクションからロードされます。</translation>
    </message>
    <message>
        <source>Refers to a subobject that each instance gets its own copy of, or is a delegate.</source>
        <translation>インスタンスごとにコピーされるサブオブジェクトへの参照、またはデリゲートです。</translation>
    </message>
    <message>
        <source>Referenced objects are saved in packages of their own (from 5.6).</source>
        <translation>参照先のオブジェクトは個別のパッケージに保存されます (5.6 以降)。</translation>
    </message>
    <message>
        <source>Reset when the object is duplicated, pasted or played in the editor.</source>
        <translation>オブジェクトの複製、貼り付け、エディタでのプレイ時にリセットされます。</translation>
    </message>
    <message>
        <source>Refers to a default subobject (before 4.27).</source>
        <translation>デフォルトサブオブジェクトを参照します (4.27 より前)。</translation>
    </message>
    <message>
        <source>Written by archives that set ArIsSaveGame.</source>
        <translation>ArIsSaveGame を設定したアーカイブで書き込まれます。</translation>
    </message>
    <message>
        <source>The details panel offers no Clear button.</source>
        <translation>詳細パネルにクリアボタンが表示されません。</translation>
    </message>
    <message>
        <source>Has no storage of its own, only accessors (from 5.6).</source>
        <translation>自身の格納領域を持たず、アクセサのみを持ちます (5.6 以降)。</translation>
    </message>
    <message>
        <source>A parameter passed by reference.</source>
        <translation>参照渡しのパラメータです。</translation>
    </message>
    <message>
        <source>Blueprints can bind events to this delegate.</source>
        <translation>ブループリントからこのデリゲートにイベントをバインドできます。</translation>
    </message>
    <message>
        <source>Read from old assets but never saved.</source>
        <translation>古いアセットから読み込まれますが、保存はされません。</translation>
    </message>
    <message>
        <source>Can be copied byte for byte.</source>
        <translation>バイト単位でそのままコピーできます。</translation>
    </message>
    <message>
        <source>Left out when its struct is replicated.</source>
        <translation>構造体のレプリケート時に除外されます。</translation>
    </message>
    <message>
        <source>A function is called when a replicated value arrives.</source>
        <translation>レプリケートされた値の受信時に関数が呼び出されます。</translation>
    </message>
    <message>
        <source>Exposed to Sequencer.</source>
        <translation>シーケンサーに公開されます。</translation>
    </message>
    <message>
        <source>Changes are not recorded for undo.</source>
        <translation>変更はアンドゥ用に記録されません。</translation>
    </message>
    <message>
        <source>Exists only in builds with editor data.</source>
        <translation>エディタデータを含むビルドにのみ存在します。</translation>
    </message>
    <message>
        <source>Needs no destructor.</source>
        <translation>デストラクタは不要です。</translation>
    </message>
    <message>
        <source>A weak pointer declared as TAutoWeakObjectPtr.</source>
        <translation>TAutoWeakObjectPtr として宣言された弱ポインタです。</translation>
    </message>
    <message>
        <source>A struct or container that holds instanced references or delegates.</source>
        <translation>インスタンス化された参照またはデリゲートを含む構造体やコンテナです。</translation>
    </message>
    <message>
        <source>Its value is stored as an asset registry tag.</source>
        <translation>値はアセットレジストリのタグとして格納されます。</translation>
    </message>
    <message>
        <source>Always shown, never under Advanced.</source>
        <translation>[詳細設定] には入らず、常に表示されます。</translation>
    </message>
    <message>
        <source>Shown under Advanced in the details panel.</source>
        <translation>詳細パネルの [詳細設定] に表示されます。</translation>
    </message>
    <message>
        <source>Only Blueprints derived from its class can reach it.</source>
        <translation>このクラスから派生したブループリントからのみアクセスできます。</translation>
    </message>
    <message>
        <source>Blueprints can call this delegate.</source>
        <translation>ブループリントからこのデリゲートを呼び出せます。</translation>
    </message>
    <message>
        <source>This delegate accepts only authority-only events.</source>
        <translation>このデリゲートはオーソリティ専用のイベントのみを受け付けます。</translation>
    </message>
    <message>
        <source>Left out of copy and paste.</source>
        <translation>コピー＆ペーストから除外されます。</translation>
    </message>
    <message>
        <source>Reset on duplication, except for Play In Editor.</source>
        <translation>Play In Editor を除き、複製時にリセットされます。</translation>
    </message>
    <message>
        <source>Gets a pin on spawn nodes.</source>
        <translation>スポーンノードにピンが作成されます。</translation>
    </message>
    <message>
        <source>Declared Instanced: the referenced object belongs to its owner.</source>
        <translation>Instanced として宣言されています。参照先のオブジェクトはオーナーに属します。</translation>
    </message>
    <message>
        <source>An object reference inside a wrapper such as TObjectPtr or TSubclassOf.</source>
        <translation>TObjectPtr や TSubclassOf などのラッパー内のオブジェクト参照です。</translation>
    </message>
    <message>
        <source>Can be hashed, so it can be a map key.</source>
        <translation>ハッシュ化できるため、マップのキーに使えます。</translation>
    </message>
    <message>
        <source>Public in C++.</source>
        <translation>C++ で public です。</translation>
    </message>
    <message>
        <source>Protected in C++.</source>
        <translation>C++ で protected です。</translation>
    </message>
    <message>
        <source>Private in C++.</source>
        <translation>C++ で private です。</translation>
    </message>
    <message>
        <source>Left out of binary archives, but still exported as text.</source>
        <translation>バイナリアーカイブからは除外されますが、テキストにはエクスポートされます。</translation>
    </message>
    <message>
        <source>Declared as TObjectPtr (from 5.4).</source>
        <translation>TObjectPtr として宣言されています (5.4 以降)。</translation>
    </message>
    <message>
        <source>Serialised with the experimental override tracking (from 5.4).</source>
        <translation>実験的なオーバーライド追跡を使ってシリアライズされます (5.4 以降)。</translation>
    </message>
    <message>
        <source>Never inherits its value under override tracking (from 5.4).</source>
        <translation>オーバーライド追跡で値を継承しません (5.4 以降)。</translation>
    </message>
    <message>
        <source>Always inherits its value under override tracking (from 5.5).</source>
        <translation>オーバーライド追跡で常に値を継承します (5.5 以降)。</translation>
    </message>
    <message>
        <source>An instanced reference that may point at its own owner (from 5.5).</source>
        <translation>自身のオーナーを指せる、インスタンス化された参照です (5.5 以降)。</translation>
    </message>
    <message>
        <source>Copied from the defaults after construction (from 5.8).</source>
        <translation>構築後にデフォルトからコピーされます (5.8 以降)。</translation>
    </message>
</context>
<context>
    <name>flag-reason</name>
    <message>
        <source>Likely from the name, but %1 was not found. Open the plugin or engine that declares it.</source>
        <translation>名前から可能性は高いものの、%1 が見つかりません。宣言しているプラグインまたはエンジンを開いてください。</translation>
    </message>
    <message>
        <source>Depends on %1, which is not fully known. Open the plugin or engine that declares it.</source>
        <translation>%1 によって決まりますが、その情報が不完全です。宣言しているプラグインまたはエンジンを開いてください。</translation>
    </message>
    <message>
        <source>From the specifier %1.</source>
        <translation>指定子 %1 によるものです。</translation>
    </message>
    <message>
        <source>It has a BlueprintGetter, but neither a BlueprintSetter nor BlueprintReadWrite.</source>
        <translation>BlueprintGetter はありますが、BlueprintSetter も BlueprintReadWrite もありません。</translation>
    </message>
    <message>
        <source>From the metadata key ExposeOnSpawn, whatever its value.</source>
        <translation>メタデータキー ExposeOnSpawn によるものです (値は問いません)。</translation>
    </message>
    <message>
        <source>From the metadata key %1 on a struct member.</source>
        <translation>構造体メンバーのメタデータキー %1 によるものです。</translation>
    </message>
    <message>
        <source>The member is public.</source>
        <translation>メンバーは public です。</translation>
    </message>
    <message>
        <source>The member is protected.</source>
        <translation>メンバーは protected です。</translation>
    </message>
    <message>
        <source>The member is private.</source>
        <translation>メンバーは private です。</translation>
    </message>
    <message>
        <source>It is declared under WITH_EDITORONLY_DATA.</source>
        <translation>WITH_EDITORONLY_DATA 内で宣言されています。</translation>
    </message>
    <message>
        <source>The name ends in _DEPRECATED.</source>
        <translation>名前が _DEPRECATED で終わっています。</translation>
    </message>
    <message>
        <source>%1 is a Const class, which makes every member read-only.</source>
        <translation>%1 は Const クラスのため、すべてのメンバーが読み取り専用になります。</translation>
    </message>
    <message>
        <source>From the type, %1.</source>
        <translation>型 %1 によるものです。</translation>
    </message>
    <message>
        <source>%1 is a dynamic delegate.</source>
        <translation>%1 は動的デリゲートです。</translation>
    </message>
    <message>
        <source>%1 must be a dynamic delegate, since only those take these specifiers.</source>
        <translation>これらの指定子は動的デリゲート専用のため、%1 は動的デリゲートのはずです。</translation>
    </message>
    <message>
        <source>%1 is DefaultToInstanced.</source>
        <translation>%1 は DefaultToInstanced です。</translation>
    </message>
    <message>
        <source>%1 inherits DefaultToInstanced from %2.</source>
        <translation>%1 は %2 から DefaultToInstanced を継承しています。</translation>
    </message>
    <message>
        <source>%1 holds an instanced reference or a delegate.</source>
        <translation>%1 はインスタンス化された参照またはデリゲートを含みます。</translation>
    </message>
    <message>
        <source>The container&apos;s elements are or hold instanced references.</source>
        <translation>コンテナの要素がインスタンス化された参照であるか、それを含んでいます。</translation>
    </message>
    <message>
        <source>From the supposed change.</source>
        <translation>仮定した変更によるものです。</translation>
    </message>
    <message>
        <source>This source (%1) does not record it.</source>
        <translation>このソース (%1) には記録されていません。</translation>
    </message>
    <message>
        <source>Recorded in the source (%1).</source>
        <translation>ソース (%1) に記録されています。</translation>
    </message>
    <message>
        <source>The dumper that wrote this header rewrote the specifier.</source>
        <translation>このヘッダーを出力したダンパーが指定子を書き換えています。</translation>
    </message>
    <message>
        <source>The engine adds it at start-up, from the type %1.</source>
        <translation>型 %1 に基づいて、エンジンが起動時に追加します。</translation>
    </message>
</context>
<context>
    <name>flags-changed</name>
    <message>
        <source>The flags of %1 changed</source>
        <translation>%1 のフラグが変更されました</translation>
    </message>
</context>
<context>
    <name>form-blueprint</name>
    <message>
        <source>Blueprint string</source>
        <translation>ブループリント文字列</translation>
    </message>
</context>
<context>
    <name>form-details-location</name>
    <message>
        <source>Details panel: location</source>
        <translation>詳細パネル: 位置</translation>
    </message>
</context>
<context>
    <name>form-details-rotation</name>
    <message>
        <source>Details panel: rotation</source>
        <translation>詳細パネル: 回転</translation>
    </message>
</context>
<context>
    <name>form-details-rows</name>
    <message>
        <source>Details panel: all three rows</source>
        <translation>詳細パネル: 3 行すべて</translation>
    </message>
</context>
<context>
    <name>form-details-scale</name>
    <message>
        <source>Details panel: scale</source>
        <translation>詳細パネル: スケール</translation>
    </message>
</context>
<context>
    <name>form-export</name>
    <message>
        <source>Export text</source>
        <translation>エクスポートテキスト</translation>
    </message>
</context>
<context>
    <name>format</name>
    <message>
        <source>C++ header</source>
        <translation>C++ ヘッダー</translation>
    </message>
    <message>
        <source>Blueprint asset</source>
        <translation>ブループリントアセット</translation>
    </message>
    <message>
        <source>UnrealHeaderTool output</source>
        <translation>UnrealHeaderTool の出力</translation>
    </message>
    <message>
        <source>Blueprint text export</source>
        <translation>ブループリントのテキストエクスポート</translation>
    </message>
    <message>
        <source>text dump</source>
        <translation>テキストダンプ</translation>
    </message>
    <message>
        <source>Dumper-7 SDK</source>
        <translation>Dumper-7 SDK</translation>
    </message>
    <message>
        <source>C++ source</source>
        <translation>C++ ソース</translation>
    </message>
    <message>
        <source>built-in engine facts</source>
        <translation>組み込みのエンジン情報</translation>
    </message>
    <message>
        <source>.ini file</source>
        <translation>.ini ファイル</translation>
    </message>
</context>
<context>
    <name>forwarding-route</name>
    <message>
        <source>Key a forwarding property instead. On the actor or component that uses the %1, add an Interp property %2 and a UFUNCTION Set%2 that stores the value and passes it on to %3.</source>
        <translation>代わりに中継用のプロパティにキーを設定します。%1 を使うアクタまたはコンポーネントに、Interp プロパティ %2 と、値を格納して %3 に渡す UFUNCTION の Set%2 を追加してください。</translation>
    </message>
    <message>
        <source>Key a forwarding variable on %1 instead. Add a variable %2 with Expose to Cinematics, and a function Set%2 with one input that sets it and passes the value on to %3, through %4.</source>
        <translation>代わりに %1 の中継用の変数にキーを設定します。[シネマティックスに公開] をチェックした変数 %2 と、それを設定して %4 経由で %3 に値を渡す、入力 1 つの関数 Set%2 を追加してください。</translation>
    </message>
    <message>
        <source>Key a forwarding property on %1 instead: add %2 with a setter that passes the value on to %3, through %4.</source>
        <translation>代わりに %1 の中継用のプロパティにキーを設定します。%2 と、%4 経由で %3 に値を渡すセッターを追加してください。</translation>
    </message>
</context>
<context>
    <name>function-root</name>
    <message>
        <source>The parameters of %1 are visited in order, then its return value.</source>
        <translation>%1 のパラメータが順に走査され、続いて戻り値が走査されます。</translation>
    </message>
</context>
<context>
    <name>graph-step</name>
    <message>
        <source>Set the Location Type pin to %1.</source>
        <translation>Location Type ピンを %1 に設定します。</translation>
    </message>
    <message>
        <source>Select the Set Members node, tick Location Type in Details, and set that pin to %1.</source>
        <translation>Set Members ノードを選択し、詳細パネルで Location Type をチェックして、そのピンを %1 に設定します。</translation>
    </message>
    <message>
        <source>Break any wire into the Location Type pin (Alt+click), and set the pin to %1.</source>
        <translation>Location Type ピンへの接続があれば解除し (Alt+クリック)、ピンを %1 に設定します。</translation>
    </message>
    <message>
        <source>The literal is in world space and starts at the origin, so add your offset to the actor&apos;s Get Actor Location, and wire Get Actor Rotation into its Rotation.</source>
        <translation>リテラルはワールド空間で、初期値は原点です。アクタの Get Actor Location にオフセットを加え、Get Actor Rotation を Rotation に接続します。</translation>
    </message>
    <message>
        <source>The literal is in world space and starts at the origin, so add your offset to the mesh&apos;s Get Socket Location, and wire Get Socket Rotation into its Rotation.</source>
        <translation>リテラルはワールド空間で、初期値は原点です。メッシュの Get Socket Location にオフセットを加え、Get Socket Rotation を Rotation に接続します。</translation>
    </message>
    <message>
        <source>Compile. The location is now taken once, and no longer follows its source.</source>
        <translation>コンパイルします。位置は一度だけ取得され、ソースには追従しなくなります。</translation>
    </message>
</context>
<context>
    <name>grouped-number</name>
    <message>
        <source>%1: write &quot;%2&quot; with one decimal mark and no separator for thousands.</source>
        <translation>%1: &quot;%2&quot; は小数点を 1 つだけにし、桁区切りなしで記述してください。</translation>
    </message>
</context>
<context>
    <name>guid-copied</name>
    <message>
        <source>The copy gets the same GUID, which is then no longer unique. If it is to tell objects apart, give the copy a new one, in PostDuplicate and PostEditImport or where it is spawned.</source>
        <translation>コピーにも同じ GUID が付くため、一意ではなくなります。オブジェクトの識別に使う場合は、PostDuplicate と PostEditImport、またはスポーンする箇所でコピーに新しい GUID を設定してください。</translation>
    </message>
</context>
<context>
    <name>handle-actor-limit</name>
    <message>
        <source>The network carries at most %1 actors in an entry.</source>
        <translation>ネットワークで送信できるアクタは、1 エントリあたり最大 %1 個です。</translation>
    </message>
</context>
<context>
    <name>handle-actors</name>
    <message>
        <source>One entry holds the whole list and a copy of the location info. Its origin is the result, turned to face the first valid actor that stands elsewhere.</source>
        <translation>1 つのエントリがリスト全体と位置情報のコピーを保持します。その原点は、別の位置にいる最初の有効なアクタの方へ結果を向けたものです。</translation>
    </message>
</context>
<context>
    <name>handle-each-actor</name>
    <message>
        <source>Each valid actor gets an entry with its own copy of the location info, so each origin faces its own actor.</source>
        <translation>有効なアクタごとに位置情報のコピーを持つエントリが作成されるため、各原点はそれぞれのアクタの方を向きます。</translation>
    </message>
</context>
<context>
    <name>handle-empty-entry</name>
    <message>
        <source>The first entry is always made. It is empty here, since the first actor is missing or invalid.</source>
        <translation>最初のエントリは常に作成されます。最初のアクタが存在しないか無効なため、ここでは空です。</translation>
    </message>
</context>
<context>
    <name>handle-entry-limit</name>
    <message>
        <source>The network carries at most %1 entries in a handle.</source>
        <translation>ネットワークで送信できるエントリは、1 ハンドルあたり最大 %1 個です。</translation>
    </message>
</context>
<context>
    <name>handle-hits</name>
    <message>
        <source>This maker ignores the location info and the ability. Each origin is the hit&apos;s trace start, facing the trace end.</source>
        <translation>この作成関数は位置情報とアビリティを無視します。各原点はヒットのトレース開始点で、トレース終了点の方を向きます。</translation>
    </message>
</context>
<context>
    <name>handler-not-ufunction</name>
    <message>
        <source>%1 is bound with %2 but is not a UFUNCTION, so it never runs. Bind the function without _Implementation.</source>
        <translation>%1 は %2 でバインドされていますが、UFUNCTION ではないため実行されません。_Implementation のない関数をバインドしてください。</translation>
    </message>
    <message>
        <source>%1 is bound with %2 but is not a UFUNCTION, so it never runs. Put UFUNCTION() before it.</source>
        <translation>%1 は %2 でバインドされていますが、UFUNCTION ではないため実行されません。前に UFUNCTION() を付けてください。</translation>
    </message>
    <message>
        <source>A dynamic delegate&apos;s handler that is no UFUNCTION</source>
        <translation>UFUNCTION ではない動的デリゲートのハンドラ</translation>
    </message>
</context>
<context>
    <name>has-events</name>
    <message>
        <source>%1 gets Events (+) buttons</source>
        <translation>%1 にはイベント (+) ボタンが表示されます</translation>
    </message>
</context>
<context>
    <name>has-interp</name>
    <message>
        <source>%1 has Expose to Cinematics ticked, which is the Interp flag.</source>
        <translation>%1 は [シネマティックスに公開] (Interp フラグ) がチェックされています。</translation>
    </message>
    <message>
        <source>%1 has the Interp flag.</source>
        <translation>%1 には Interp フラグがあります。</translation>
    </message>
</context>
<context>
    <name>has-native-setter</name>
    <message>
        <source>%1 has a native Setter, which needs no edit flags.</source>
        <translation>%1 にはネイティブ Setter があり、編集フラグは不要です。</translation>
    </message>
</context>
<context>
    <name>has-setter</name>
    <message>
        <source>%1 has the function %2.</source>
        <translation>%1 には関数 %2 があります。</translation>
    </message>
</context>
<context>
    <name>has-track</name>
    <message>
        <source>The elements of %1 have a built-in track.</source>
        <translation>%1 の要素には組み込みのトラックがあります。</translation>
    </message>
    <message>
        <source>%1 has a built-in track.</source>
        <translation>%1 には組み込みのトラックがあります。</translation>
    </message>
</context>
<context>
    <name>hidden-category</name>
    <message>
        <source>%1 hides the category of %2, so the Designer shows no button for it.</source>
        <translation>%1 は %2 のカテゴリを非表示にしているため、デザイナーにボタンは表示されません。</translation>
    </message>
</context>
<context>
    <name>hidden-delegate</name>
    <message>
        <source>%1 has the metadata HideInDetailPanel, which hides its button whatever the value.</source>
        <translation>%1 にはメタデータ HideInDetailPanel があり、値にかかわらずボタンが非表示になります。</translation>
    </message>
    <message>
        <source>%1 has HideInDetailPanel, which UE 4.18 ignores and 4.27 obeys; the release between is not known. Look in the details panel.</source>
        <translation>%1 には HideInDetailPanel があります。UE 4.18 では無視され、4.27 では有効ですが、どのリリースで変わったかは不明です。詳細パネルで確認してください。</translation>
    </message>
</context>
<context>
    <name>hidden-from-menu</name>
    <message>
        <source>%1 has SequencerHideProperty=true, which drops it and everything under it from the + Track menu.</source>
        <translation>%1 には SequencerHideProperty=true があるため、配下のすべてとともに [+ トラック] メニューから除外されます。</translation>
    </message>
</context>
<context>
    <name>hidden-on-defaults</name>
    <message>
        <source>%1 is for instances only, so Class Defaults does not show it.</source>
        <translation>%1 はインスタンス専用のため、クラスのデフォルトには表示されません。</translation>
    </message>
</context>
<context>
    <name>hidden-on-instances</name>
    <message>
        <source>%1 does not have Instance Editable ticked.</source>
        <translation>%1 は [インスタンス編集可能] がチェックされていません。</translation>
    </message>
    <message>
        <source>%1 is DefaultsOnly, so a placed instance does not show it.</source>
        <translation>%1 は DefaultsOnly のため、配置したインスタンスには表示されません。</translation>
    </message>
</context>
<context>
    <name>holder-asset</name>
    <message>
        <source>asset</source>
        <translation>アセット</translation>
    </message>
</context>
<context>
    <name>holder-class-defaults</name>
    <message>
        <source>class defaults</source>
        <translation>クラスのデフォルト</translation>
    </message>
</context>
<context>
    <name>holder-component-override</name>
    <message>
        <source>inherited component</source>
        <translation>継承したコンポーネント</translation>
    </message>
</context>
<context>
    <name>holder-component-template</name>
    <message>
        <source>component</source>
        <translation>コンポーネント</translation>
    </message>
</context>
<context>
    <name>holder-decides</name>
    <message>
        <source>A struct is keyed through the actor or component that holds it.</source>
        <translation>構造体には、それを保持するアクタまたはコンポーネントを通じてキーを設定します。</translation>
    </message>
    <message>
        <source>The object that holds a %1 decides. Ask about the member through that object&apos;s property.</source>
        <translation>%1 を保持するオブジェクトによって決まります。そのオブジェクトのプロパティからメンバーを調べてください。</translation>
    </message>
</context>
<context>
    <name>holder-default-subobject</name>
    <message>
        <source>default subobject</source>
        <translation>デフォルトサブオブジェクト</translation>
    </message>
</context>
<context>
    <name>holder-left-out</name>
    <message>
        <source>This report leaves out rows, and one of them may replicate a %1. Open the project.</source>
        <translation>このレポートでは一部の行が省かれており、そのいずれかが %1 をレプリケートしている可能性があります。プロジェクトを開いてください。</translation>
    </message>
</context>
<context>
    <name>holder-placed-actor</name>
    <message>
        <source>placed actor</source>
        <translation>配置したアクタ</translation>
    </message>
</context>
<context>
    <name>holder-placed-subobject</name>
    <message>
        <source>part of a placed actor</source>
        <translation>配置したアクタの一部</translation>
    </message>
</context>
<context>
    <name>holder-replicates</name>
    <message>
        <source>%1 makes its %2 replicate. Any other actor with a %3 has to do the same.</source>
        <translation>%1 は自身の %2 のレプリケーションを有効にしています。%3 を持つほかのアクタでも同じ設定が必要です。</translation>
    </message>
</context>
<context>
    <name>holder-subobject</name>
    <message>
        <source>subobject</source>
        <translation>サブオブジェクト</translation>
    </message>
</context>
<context>
    <name>holder-table-row</name>
    <message>
        <source>table row</source>
        <translation>テーブルの行</translation>
    </message>
</context>
<context>
    <name>holder-widget</name>
    <message>
        <source>widget</source>
        <translation>ウィジェット</translation>
    </message>
</context>
<context>
    <name>ignored-flag-words</name>
    <message>
        <source>These words name no property flag and were ignored: %1</source>
        <translation>次の語はプロパティフラグ名ではないため無視されました: %1</translation>
    </message>
</context>
<context>
    <name>ignored-location-type</name>
    <message>
        <source>%1: the text holds a LocationType, which this field ignores. Set locationType to the same, or give only the transform.</source>
        <translation>%1: テキストに LocationType が含まれていますが、このフィールドでは無視されます。locationType を同じ値にするか、トランスフォームだけを指定してください。</translation>
    </message>
</context>
<context>
    <name>in-field</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>in-scene-file</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>include-after-generated</name>
    <message>
        <source>UnrealHeaderTool wants the .generated.h file to be included last. Move this #include up.</source>
        <translation>UnrealHeaderTool では .generated.h ファイルを最後にインクルードする必要があります。この #include を上に移動してください。</translation>
    </message>
</context>
<context>
    <name>include-guard</name>
    <message>
        <source>UnrealHeaderTool skips everything inside an include guard. It was read here all the same. Use #pragma once.</source>
        <translation>UnrealHeaderTool はインクルードガード内をすべてスキップします (ここでは読み込みました)。#pragma once を使ってください。</translation>
    </message>
</context>
<context>
    <name>incomplete-delegate</name>
    <message>
        <source>This delegate was left out: it has no name.</source>
        <translation>このデリゲートは名前がないため除外されました。</translation>
    </message>
</context>
<context>
    <name>incomplete-enum</name>
    <message>
        <source>This UENUM was left out: no named enum with a body follows it.</source>
        <translation>この UENUM は、名前と本体のある列挙型が続いていないため除外されました。</translation>
    </message>
</context>
<context>
    <name>incomplete-function</name>
    <message>
        <source>This UFUNCTION was left out: no whole declaration of a function follows it.</source>
        <translation>この UFUNCTION は、完全な関数宣言が続いていないため除外されました。</translation>
    </message>
</context>
<context>
    <name>incomplete-property</name>
    <message>
        <source>This UPROPERTY was left out: no type and name of a variable follow it.</source>
        <translation>この UPROPERTY は、変数の型と名前が続いていないため除外されました。</translation>
    </message>
</context>
<context>
    <name>incomplete-source</name>
    <message>
        <source>It is not known %1: the source of %2 (%3) does not record that. Open its header or asset as well.</source>
        <translation>%1は不明です。%2 のソース (%3) には記録されていません。ヘッダーまたはアセットも開いてください。</translation>
    </message>
</context>
<context>
    <name>incomplete-type</name>
    <message>
        <source>This %1 was left out: no named class or struct with a body follows it.</source>
        <translation>この %1 は、名前と本体のあるクラスまたは構造体が続いていないため除外されました。</translation>
    </message>
</context>
<context>
    <name>indexing-uses</name>
    <message>
        <source>Finding uses…</source>
        <translation>使用箇所を検索中…</translation>
    </message>
</context>
<context>
    <name>inheritance-cycle</name>
    <message>
        <source>%1 is its own ancestor: the inheritance cycle closes at its parent %2.</source>
        <translation>%1 は自身の祖先になっています。親の %2 で継承が循環しています。</translation>
    </message>
</context>
<context>
    <name>inheritance-too-deep</name>
    <message>
        <source>%1 has more than %2 ancestors, which are not followed.</source>
        <translation>%1 の祖先は %2 個を超えているため、たどりません。</translation>
    </message>
</context>
<context>
    <name>ini-bad-heading</name>
    <message>
        <source>This heading does not end in ], so the lines below it still belong to the section above. Put nothing after the ], not even a comment.</source>
        <translation>この見出しは ] で終わっていないため、以降の行は前のセクションに属したままです。] の後にはコメントも含め何も書かないでください。</translation>
    </message>
</context>
<context>
    <name>ini-console-variable</name>
    <message>
        <source>Its ConsoleVariable metadata makes %1 the key in the editor. A packaged game has no metadata, and reads only the console variable from that line.</source>
        <translation>ConsoleVariable メタデータにより、エディタでは %1 がキーになります。パッケージ化したゲームにはメタデータがないため、その行からはコンソール変数だけが読み込まれます。</translation>
    </message>
</context>
<context>
    <name>ini-hidden-by-blueprint</name>
    <message>
        <source>%1 stores %2, which can hide the .ini file&apos;s value.</source>
        <translation>%1 に %2 が保存されており、.ini ファイルの値より優先されることがあります。</translation>
    </message>
</context>
<context>
    <name>ini-line-conditional</name>
    <message>
        <source>%1 under [%2] counts only for %3.</source>
        <translation>[%2] の %1 は %3 でのみ有効です。</translation>
    </message>
</context>
<context>
    <name>ini-line-decides</name>
    <message>
        <source>%1 under [%2] counts.</source>
        <translation>[%2] の %1 が有効です。</translation>
    </message>
</context>
<context>
    <name>ini-line-one-object</name>
    <message>
        <source>%1 under [%2] counts only for the object %3.</source>
        <translation>[%2] の %1 はオブジェクト %3 でのみ有効です。</translation>
    </message>
</context>
<context>
    <name>ini-line-replaced</name>
    <message>
        <source>%1 under [%2] is overridden.</source>
        <translation>[%2] の %1 はオーバーライドされています。</translation>
    </message>
</context>
<context>
    <name>ini-line-unread</name>
    <message>
        <source>%1 has %2, which is not loaded into it.</source>
        <translation>%1 に %2 がありますが、ここにはロードされません。</translation>
    </message>
</context>
<context>
    <name>ini-line-wrong-file</name>
    <message>
        <source>%1 stands in %3, which this class does not read.</source>
        <translation>%1 は %3 にありますが、このクラスはそのファイルを読み込みません。</translation>
    </message>
</context>
<context>
    <name>ini-line-wrong-key</name>
    <message>
        <source>%1 is not read: its key or sign does not fit.</source>
        <translation>%1 はキーまたは記号が合わないため、読み込まれません。</translation>
    </message>
</context>
<context>
    <name>ini-line-wrong-section</name>
    <message>
        <source>%1 stands under [%2], where it is not read.</source>
        <translation>%1 は [%2] にあるため、読み込まれません。</translation>
    </message>
</context>
<context>
    <name>ini-more-lines</name>
    <message>
        <source>%1 earlier lines name it too.</source>
        <translation>これより前の %1 行でも指定されています。</translation>
    </message>
</context>
<context>
    <name>ini-none-read</name>
    <message>
        <source>No .ini file was read, so none is known to set it.</source>
        <translation>.ini ファイルが読み込まれていないため、これを設定するファイルは確認できません。</translation>
    </message>
</context>
<context>
    <name>ini-not-in-report</name>
    <message>
        <source>A saved report holds no settings of engine classes. Open the project to see the value.</source>
        <translation>保存済みレポートにはエンジンのクラスの設定が含まれません。値を確認するにはプロジェクトを開いてください。</translation>
    </message>
</context>
<context>
    <name>ini-paste</name>
    <message>
        <source>To set it, put this in %1, and restart the editor:</source>
        <translation>設定するには、次の内容を %1 に記述してエディタを再起動します:</translation>
    </message>
</context>
<context>
    <name>ini-paste-per-object</name>
    <message>
        <source>With PerObjectConfig, each object reads a section with its own name:</source>
        <translation>PerObjectConfig では、各オブジェクトが自身の名前のセクションを読み込みます:</translation>
    </message>
</context>
<context>
    <name>ini-unclosed-brace</name>
    <message>
        <source>This { is never closed, so the engine takes the rest of the file for one value. Close it, or put the value in quotes.</source>
        <translation>この { は閉じられていないため、エンジンはファイルの残りを 1 つの値として扱います。閉じるか、値を引用符で囲んでください。</translation>
    </message>
</context>
<context>
    <name>ini-unset</name>
    <message>
        <source>No file of the project sets it, so the engine&apos;s own value stays.</source>
        <translation>プロジェクトのどのファイルでも設定されていないため、エンジン側の値のままです。</translation>
    </message>
    <message>
        <source>No file of the project sets it, so its default stays.</source>
        <translation>プロジェクトのどのファイルでも設定されていないため、デフォルトのままです。</translation>
    </message>
</context>
<context>
    <name>inline-toggle</name>
    <message>
        <source>%1 has no row of its own: it is the checkbox on the rows whose EditCondition names it.</source>
        <translation>%1 には専用の行がなく、EditCondition でこれを指定する行のチェックボックスとして表示されます。</translation>
    </message>
</context>
<context>
    <name>instance-data-override</name>
    <message>
        <source>An override of GetComponentInstanceData may carry %1 all the same. Read that function.</source>
        <translation>それでも GetComponentInstanceData のオーバーライドが %1 を引き継ぐ可能性があります。その関数を確認してください。</translation>
    </message>
</context>
<context>
    <name>instanced-contents</name>
    <message>
        <source>After UE 5.5, %1 opens the contents to Sequencer. They exist only at run time, and are not judged here.</source>
        <translation>UE 5.5 より後では、%1 によって中身がシーケンサーに公開されます。中身は実行時にのみ存在するため、ここでは判定しません。</translation>
    </message>
</context>
<context>
    <name>instanced-non-object</name>
    <message>
        <source>UnrealHeaderTool allows Instanced only on object pointers and containers of them, and %1 is of type %2. Remove Instanced.</source>
        <translation>UnrealHeaderTool は Instanced をオブジェクトポインタとそのコンテナにのみ許可しますが、%1 の型は %2 です。Instanced を削除してください。</translation>
    </message>
    <message>
        <source>Instanced on something that is no object</source>
        <translation>オブジェクト以外に付いた Instanced</translation>
    </message>
</context>
<context>
    <name>interp-hidden</name>
    <message>
        <source>%1 lists %2 in HideFunctions, which in UE %3 beats Interp, so Sequencer does not offer %4. Take %2 out of that list.</source>
        <translation>%1 の HideFunctions に %2 があり、UE %3 では Interp より優先されるため、%4 はシーケンサーに表示されません。リストから %2 を削除してください。</translation>
    </message>
    <message>
        <source>Interp blocked by HideFunctions</source>
        <translation>HideFunctions にブロックされた Interp</translation>
    </message>
</context>
<context>
    <name>interp-notify</name>
    <message>
        <source>After each evaluation Sequencer calls %1, which InterpNotify names.</source>
        <translation>シーケンサーは評価のたびに、InterpNotify で指定された %1 を呼び出します。</translation>
    </message>
    <message>
        <source>InterpNotify does nothing up to UE 5.6, so %1 is not called.</source>
        <translation>InterpNotify は UE 5.6 までは機能しないため、%1 は呼び出されません。</translation>
    </message>
</context>
<context>
    <name>interp-on-struct</name>
    <message>
        <source>%1 has Interp, but in UE %3 neither %2 nor its members have a track, so Sequencer offers nothing. Animate a type that has a track, or remove Interp.</source>
        <translation>%1 には Interp がありますが、UE %3 では %2 にもそのメンバーにもトラックがないため、シーケンサーには何も表示されません。トラックのある型をアニメートするか、Interp を削除してください。</translation>
    </message>
    <message>
        <source>%1 has Interp, but %2 has no track and Interp does not pass to its members, so Sequencer offers nothing. Put Interp on the members of %2.</source>
        <translation>%1 には Interp がありますが、%2 にはトラックがなく、Interp はメンバーに引き継がれないため、シーケンサーには何も表示されません。%2 のメンバーに Interp を付けてください。</translation>
    </message>
    <message>
        <source>Interp on a struct whose members lack it</source>
        <translation>メンバーに Interp がない構造体の Interp</translation>
    </message>
</context>
<context>
    <name>interp-without-track</name>
    <message>
        <source>%1 has Interp, but UE %2 has no track for %3, so Sequencer does not offer it. Use a type that has a track, or remove Interp.</source>
        <translation>%1 には Interp がありますが、UE %2 には %3 用のトラックがないため、シーケンサーに表示されません。トラックのある型を使うか、Interp を削除してください。</translation>
    </message>
    <message>
        <source>Interp on a type with no track</source>
        <translation>トラックのない型の Interp</translation>
    </message>
    <message>
        <source>%1 has Interp, but %2</source>
        <translation>%1 には Interp がありますが、%2</translation>
    </message>
</context>
<context>
    <name>invalid-baseline</name>
    <message>
        <source>%1: this is no baseline: &quot;format&quot; must be &quot;propscope-baseline&quot;.</source>
        <translation>%1: ベースラインではありません。&quot;format&quot; は &quot;propscope-baseline&quot; である必要があります。</translation>
    </message>
    <message>
        <source>%1: &quot;version&quot; must be the number 1; this Propscope reads no other.</source>
        <translation>%1: &quot;version&quot; は数値の 1 である必要があります。この Propscope はそれ以外を読み込めません。</translation>
    </message>
    <message>
        <source>%1: &quot;findings&quot; must be a list.</source>
        <translation>%1: &quot;findings&quot; はリストである必要があります。</translation>
    </message>
    <message>
        <source>%1: finding %2 needs the texts &quot;id&quot; and &quot;file&quot;, and may have the text &quot;subject&quot; and a whole &quot;count&quot; above zero.</source>
        <translation>%1: 検出項目 %2 にはテキストの &quot;id&quot; と &quot;file&quot; が必要です。テキストの &quot;subject&quot; と正の整数の &quot;count&quot; は任意です。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>invalid-bitfield</name>
    <message>
        <source>UnrealHeaderTool accepts only bit-fields of one bit in an unsigned integer. Write uint8 %1 : 1, or drop the width.</source>
        <translation>UnrealHeaderTool は符号なし整数の 1 ビットのビットフィールドのみを受け付けます。uint8 %1 : 1 と記述するか、幅の指定を削除してください。</translation>
    </message>
    <message>
        <source>A bit-field that UnrealHeaderTool rejects</source>
        <translation>UnrealHeaderTool でエラーになるビットフィールド</translation>
    </message>
</context>
<context>
    <name>invalid-config</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: this Propscope reads only version 1 of the configuration.</source>
        <translation>%1: この Propscope が読み込める設定はバージョン 1 のみです。</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be a version of Unreal Engine 4 or 5 in quotes, such as &quot;5.4&quot;.</source>
        <translation>%1: &quot;%2&quot; には、&quot;5.4&quot; のように Unreal Engine 4 または 5 のバージョンを引用符で囲んで指定してください。</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be a list of patterns, such as [&quot;Plugins/Vendor&quot;].</source>
        <translation>%1: &quot;%2&quot; には、[&quot;Plugins/Vendor&quot;] のようなパターンのリストを指定してください。</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be an object of check ids and severities.</source>
        <translation>%1: &quot;%2&quot; には、チェック ID と重大度からなるオブジェクトを指定してください。</translation>
    </message>
    <message>
        <source>%1: the severity of &quot;%2&quot; must be error, warning, note or off.</source>
        <translation>%1: &quot;%2&quot; の重大度には error、warning、note、off のいずれかを指定してください。</translation>
    </message>
    <message>
        <source>%1: unknown setting &quot;%2&quot;. The settings are version, engineVersion, encoding, exclude and severities.</source>
        <translation>%1: 不明な設定 &quot;%2&quot; です。使用できる設定は version、engineVersion、encoding、exclude、severities です。</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must name an encoding that this build knows. Every build knows &quot;UTF-8&quot;, &quot;ISO-8859-1&quot; and &quot;system&quot;, the code page that Windows is set to.</source>
        <translation>%1: &quot;%2&quot; には、このビルドが対応するエンコーディングを指定してください。&quot;UTF-8&quot;、&quot;ISO-8859-1&quot;、&quot;system&quot; (Windows に設定されたコードページ) はどのビルドでも使えます。</translation>
    </message>
</context>
<context>
    <name>invalid-container</name>
    <message>
        <source>%1 has a container directly inside another, which UnrealHeaderTool rejects. Wrap the inner one in a USTRUCT.</source>
        <translation>%1 はコンテナを直接ネストしているため、UnrealHeaderTool でエラーになります。内側のコンテナを USTRUCT でラップしてください。</translation>
    </message>
    <message>
        <source>The key of %1 is an FText or an interface, which UnrealHeaderTool rejects. Use an FName, an FString or an object pointer.</source>
        <translation>%1 のキーは FText またはインターフェースのため、UnrealHeaderTool でエラーになります。FName、FString、またはオブジェクトポインタを使ってください。</translation>
    </message>
    <message>
        <source>%1 has an allocator or key functions of its own, which UnrealHeaderTool rejects. Remove that template argument.</source>
        <translation>%1 には独自のアロケータまたはキー関数があるため、UnrealHeaderTool でエラーになります。そのテンプレート引数を削除してください。</translation>
    </message>
    <message>
        <source>%1 holds an array of itself, which UnrealHeaderTool rejects. Hold indices or UObjects, or remove the UPROPERTY.</source>
        <translation>%1 は自身の配列を保持しているため、UnrealHeaderTool でエラーになります。インデックスか UObject を保持するか、UPROPERTY を削除してください。</translation>
    </message>
    <message>
        <source>A container that UnrealHeaderTool rejects</source>
        <translation>UnrealHeaderTool でエラーになるコンテナ</translation>
    </message>
</context>
<context>
    <name>invalid-json</name>
    <message>
        <source>The file is over 32 MB, and so was not read.</source>
        <translation>ファイルが 32 MB を超えているため、読み込まれませんでした。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>ファイルが空です。</translation>
    </message>
    <message>
        <source>not valid JSON: %1.</source>
        <translation>有効な JSON ではありません: %1。</translation>
    </message>
    <message>
        <source>expected a JSON object.</source>
        <translation>JSON オブジェクトが必要です。</translation>
    </message>
</context>
<context>
    <name>invalid-metadata</name>
    <message>
        <source>%1 is &quot;%2&quot;, and UnrealHeaderTool accepts only a number there: it expands no constants. Write the number.</source>
        <translation>%1 は &quot;%2&quot; ですが、UnrealHeaderTool はここでは数値のみを受け付け、定数を展開しません。数値を記述してください。</translation>
    </message>
    <message>
        <source>UnrealHeaderTool allows Units only on numbers and structs, and %1 is of type %2. Remove Units.</source>
        <translation>UnrealHeaderTool は Units を数値と構造体にのみ許可しますが、%1 の型は %2 です。Units を削除してください。</translation>
    </message>
    <message>
        <source>Metadata with a value that does not fit</source>
        <translation>値が不適切なメタデータ</translation>
    </message>
</context>
<context>
    <name>invalid-pointer</name>
    <message>
        <source>%1 points to the interface %2, which UnrealHeaderTool rejects. Use TScriptInterface&lt;%2&gt;.</source>
        <translation>%1 はインターフェース %2 を指しているため、UnrealHeaderTool でエラーになります。TScriptInterface&lt;%2&gt; を使ってください。</translation>
    </message>
    <message>
        <source>%1 points to %2, and UnrealHeaderTool allows pointers only to UObjects. Hold it by value, or remove the UPROPERTY.</source>
        <translation>%1 は %2 を指していますが、UnrealHeaderTool は UObject へのポインタのみを許可します。値で保持するか、UPROPERTY を削除してください。</translation>
    </message>
    <message>
        <source>A pointer to something that is no UObject</source>
        <translation>UObject 以外へのポインタ</translation>
    </message>
</context>
<context>
    <name>invalid-static-array</name>
    <message>
        <source>%1 is a static array of %2, which UnrealHeaderTool rejects. Wrap the element in a USTRUCT, or use a TArray for bools.</source>
        <translation>%1 は %2 の静的配列のため、UnrealHeaderTool でエラーになります。要素を USTRUCT でラップするか、bool の場合は TArray を使ってください。</translation>
    </message>
    <message>
        <source>A static array of bools or containers</source>
        <translation>bool またはコンテナの静的配列</translation>
    </message>
</context>
<context>
    <name>journey</name>
    <message>
        <source>all but %1</source>
        <translation>%1 以外すべて</translation>
    </message>
    <message>
        <source>all but %1 members</source>
        <translation>%1 個のメンバー以外すべて</translation>
    </message>
    <message>
        <source>edited value</source>
        <translation>編集した値</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>its path only</source>
        <translation>パスのみ</translation>
    </message>
    <message>
        <source>the same GUID</source>
        <translation>同じ GUID</translation>
    </message>
    <message>
        <source>null</source>
        <translation>null</translation>
    </message>
    <message>
        <source>not in the slot</source>
        <translation>スロットに含まれない</translation>
    </message>
</context>
<context>
    <name>key</name>
    <message>
        <source>Key</source>
        <translation>キー</translation>
    </message>
</context>
<context>
    <name>lfs-pointer</name>
    <message>
        <source>%1 assets are Git LFS pointers without their content, such as %2. Run git lfs pull.</source>
        <translation>%2 など %1 個のアセットは、中身のない Git LFS ポインタです。git lfs pull を実行してください。</translation>
    </message>
    <message>
        <source>This is a Git LFS pointer, not the asset itself. Run `git lfs pull`.</source>
        <translation>これはアセット本体ではなく Git LFS ポインタです。`git lfs pull` を実行してください。</translation>
    </message>
</context>
<context>
    <name>lines</name>
    <message>
        <source>Lines to paste</source>
        <translation>貼り付ける行</translation>
    </message>
</context>
<context>
    <name>link-actor</name>
    <message>
        <source>Actor</source>
        <translation>アクタ</translation>
    </message>
</context>
<context>
    <name>link-bone</name>
    <message>
        <source>Bone</source>
        <translation>ボーン</translation>
    </message>
</context>
<context>
    <name>link-component</name>
    <message>
        <source>Component</source>
        <translation>コンポーネント</translation>
    </message>
</context>
<context>
    <name>link-literal</name>
    <message>
        <source>Literal</source>
        <translation>リテラル</translation>
    </message>
</context>
<context>
    <name>link-socket</name>
    <message>
        <source>Socket</source>
        <translation>ソケット</translation>
    </message>
</context>
<context>
    <name>literal-branch</name>
    <message>
        <source>LocationType is LiteralTransform, so only LiteralTransform is read.</source>
        <translation>LocationType が LiteralTransform のため、LiteralTransform だけが読み取られます。</translation>
    </message>
</context>
<context>
    <name>literal-link</name>
    <message>
        <source>LiteralTransform is returned as it is, in world space.</source>
        <translation>LiteralTransform がワールド空間の値としてそのまま返されます。</translation>
    </message>
</context>
<context>
    <name>load-cancelled</name>
    <message>
        <source>Loading was cancelled.</source>
        <translation>読み込みはキャンセルされました。</translation>
    </message>
</context>
<context>
    <name>long-search</name>
    <message>
        <source>A search can be at most %1 bytes long.</source>
        <translation>検索文字列は最大 %1 バイトです。</translation>
    </message>
</context>
<context>
    <name>lost</name>
    <message>
        <source>%1 does not survive %2</source>
        <translation>%1 は「%2」で保持されません</translation>
    </message>
</context>
<context>
    <name>lost-members</name>
    <message>
        <source>Each member has to pass the same filter, and these do not: %1.</source>
        <translation>各メンバーも同じフィルタを通過する必要がありますが、次のメンバーは通過しません: %1。</translation>
    </message>
</context>
<context>
    <name>macro-in-skipped-block</name>
    <message>
        <source>A reflection macro in an #if that UnrealHeaderTool skips</source>
        <translation>UnrealHeaderTool がスキップする #if 内のリフレクションマクロ</translation>
    </message>
    <message>
        <source>This %1 is not reflected: UnrealHeaderTool skips this branch of #%2 (line %3).</source>
        <translation>この %1 はリフレクションされません。UnrealHeaderTool は #%2 (%3 行目) のこの分岐をスキップします。</translation>
    </message>
</context>
<context>
    <name>malformed-redirect</name>
    <message>
        <source>The engine ignores this redirect. %1</source>
        <translation>エンジンはこのリダイレクトを無視します。%1</translation>
    </message>
    <message>
        <source>This redirect cannot work: the engine knows %1 as %2, without its prefix letter.</source>
        <translation>このリダイレクトは機能しません。エンジンでの %1 の名前は、プレフィックス文字のない %2 です。</translation>
    </message>
    <message>
        <source>A redirect that the engine ignores</source>
        <translation>エンジンに無視されるリダイレクト</translation>
    </message>
</context>
<context>
    <name>malformed-specifier</name>
    <message>
        <source>The specifier list is malformed near %1. Is a comma or a pair of quotes missing?</source>
        <translation>%1 付近で指定子リストの形式が正しくありません。カンマや引用符が抜けていませんか？</translation>
    </message>
</context>
<context>
    <name>may-replicate</name>
    <message>
        <source>It is not known whether %1 reaches clients</source>
        <translation>%1 がクライアントに届くかは不明です</translation>
    </message>
</context>
<context>
    <name>may-start-replicating</name>
    <message>
        <source>%1 replicates only once %2 turns that on. Check that it runs on the server.</source>
        <translation>%1 は %2 が有効にして初めてレプリケートされます。それがサーバーで実行されることを確認してください。</translation>
    </message>
</context>
<context>
    <name>may-stop-replicating</name>
    <message>
        <source>%1 can turn replication off.</source>
        <translation>%1 がレプリケーションを無効にすることがあります。</translation>
    </message>
</context>
<context>
    <name>maybe-animatable</name>
    <message>
        <source>It is not known whether %1 is animatable</source>
        <translation>%1 をアニメートできるかどうかは不明です</translation>
    </message>
</context>
<context>
    <name>maybe-config</name>
    <message>
        <source>It is not known whether %1 is loaded from an .ini file</source>
        <translation>%1 が .ini ファイルからロードされるかは不明です</translation>
    </message>
</context>
<context>
    <name>maybe-editable-in-defaults</name>
    <message>
        <source>%1 may or may not be editable in Class Defaults</source>
        <translation>%1 をクラスのデフォルトで編集できるかは確定できません</translation>
    </message>
</context>
<context>
    <name>maybe-editable-on-instance</name>
    <message>
        <source>%1 may or may not be editable on a placed instance</source>
        <translation>%1 を配置したインスタンスで編集できるかは確定できません</translation>
    </message>
</context>
<context>
    <name>maybe-events</name>
    <message>
        <source>It is not known whether %1 gets Events (+) buttons</source>
        <translation>%1 にイベント (+) ボタンが表示されるかどうかは不明です</translation>
    </message>
</context>
<context>
    <name>maybe-native-component</name>
    <message>
        <source>Blueprints cannot see %1, so it can be selected only in the Components panel, and only if the constructor creates it. That was not seen: read the constructor and what it calls.</source>
        <translation>ブループリントからは %1 が見えないため、コンストラクタで作成されている場合に限り、コンポーネントパネルでのみ選択できます。その作成は確認できませんでした。コンストラクタとその呼び出し先を確認してください。</translation>
    </message>
</context>
<context>
    <name>maybe-readable</name>
    <message>
        <source>It is not known whether graphs can read %1</source>
        <translation>%1 をグラフから読み取れるかは不明です</translation>
    </message>
</context>
<context>
    <name>maybe-settable</name>
    <message>
        <source>It is not known whether graphs can set %1</source>
        <translation>%1 をグラフから設定できるかは不明です</translation>
    </message>
</context>
<context>
    <name>maybe-survives</name>
    <message>
        <source>It is not known whether %1 survives %2</source>
        <translation>%1 が「%2」で保持されるかどうかは不明です</translation>
    </message>
</context>
<context>
    <name>mechanism</name>
    <message>
        <source>Saving writes the object to a persistent binary archive.</source>
        <translation>保存では、オブジェクトが永続バイナリアーカイブに書き込まれます。</translation>
    </message>
    <message>
        <source>Cooking saves the object without its editor-only data.</source>
        <translation>クックでは、エディタ専用データを除いてオブジェクトが保存されます。</translation>
    </message>
    <message>
        <source>SaveGameToSlot uses a persistent binary archive. It does not set ArIsSaveGame, so the SaveGame flag plays no part.</source>
        <translation>SaveGameToSlot は永続バイナリアーカイブを使用します。ArIsSaveGame を設定しないため、SaveGame フラグは影響しません。</translation>
    </message>
    <message>
        <source>An archive with ArIsSaveGame writes only SaveGame properties. It is taken to be persistent; one that is not also writes Transient ones.</source>
        <translation>ArIsSaveGame を設定したアーカイブは SaveGame プロパティのみを書き込みます。ここでは永続アーカイブとみなします。永続でない場合は Transient のものも書き込まれます。</translation>
    </message>
    <message>
        <source>Duplication passes the object through a persistent binary archive with PPF_Duplicate. Components added in a Blueprint are made this way too.</source>
        <translation>複製では、オブジェクトが PPF_Duplicate 付きの永続バイナリアーカイブを経由します。ブループリントで追加したコンポーネントもこの方法で作成されます。</translation>
    </message>
    <message>
        <source>Play In Editor duplicates the world through a persistent binary archive with PPF_DuplicateForPIE.</source>
        <translation>Play In Editor は、PPF_DuplicateForPIE 付きの永続バイナリアーカイブを経由してワールドを複製します。</translation>
    </message>
    <message>
        <source>Copying an actor, and duplicating one in a level, export it as text with PPF_Copy.</source>
        <translation>アクタのコピーやレベル内での複製では、アクタが PPF_Copy 付きでテキストにエクスポートされます。</translation>
    </message>
    <message>
        <source>A T3D export writes the object as text, without PPF_Copy.</source>
        <translation>T3D エクスポートでは、オブジェクトが PPF_Copy なしでテキストとして書き出されます。</translation>
    </message>
    <message>
        <source>Undo records the object in a binary archive that is not persistent. The object needs RF_Transactional.</source>
        <translation>アンドゥでは、オブジェクトが非永続のバイナリアーカイブに記録されます。オブジェクトには RF_Transactional が必要です。</translation>
    </message>
    <message>
        <source>Class Defaults are saved like an asset, except that Transient values are kept.</source>
        <translation>クラスのデフォルトはアセットと同様に保存されますが、Transient の値も保持されます。</translation>
    </message>
    <message>
        <source>Spawning from a template copies each property in memory, with no archive between.</source>
        <translation>テンプレートからのスポーンでは、アーカイブを介さずに各プロパティがメモリ上でコピーされます。</translation>
    </message>
    <message>
        <source>Moving or editing a placed actor makes the components of its Blueprint anew, and puts back some of their values.</source>
        <translation>配置したアクタを移動または編集すると、そのブループリントのコンポーネントが作り直され、値の一部が復元されます。</translation>
    </message>
    <message>
        <source>Compiling a Blueprint makes the components of its placed actors anew, and puts back some of their values.</source>
        <translation>ブループリントをコンパイルすると、配置したアクタのコンポーネントが作り直され、値の一部が復元されます。</translation>
    </message>
    <message>
        <source>Moving or editing a placed actor reruns its construction. The actor stays the same object.</source>
        <translation>配置したアクタを移動または編集すると、コンストラクションが再実行されます。アクタは同じオブジェクトのままです。</translation>
    </message>
    <message>
        <source>Compiling a Blueprint replaces its instances and copies their values over. A placed actor then reruns its construction.</source>
        <translation>ブループリントをコンパイルすると、インスタンスが置き換えられ、値がコピーされます。その後、配置したアクタはコンストラクションを再実行します。</translation>
    </message>
</context>
<context>
    <name>member-skipped</name>
    <message>
        <source>%1 is NotReplicated, so it is left out of its struct.</source>
        <translation>%1 は NotReplicated のため、構造体の送信から除外されます。</translation>
    </message>
</context>
<context>
    <name>member-travels</name>
    <message>
        <source>%1 is a UPROPERTY without NotReplicated, so it travels with its struct.</source>
        <translation>%1 は NotReplicated のない UPROPERTY のため、構造体と一緒に送信されます。</translation>
    </message>
</context>
<context>
    <name>members-outside-type</name>
    <message>
        <source>These members are in no class. They are shown as members of %1, derived from UObject.</source>
        <translation>これらのメンバーはどのクラスにも属していません。UObject から派生した %1 のメンバーとして表示します。</translation>
    </message>
</context>
<context>
    <name>merge-conflict</name>
    <message>
        <source>A merge conflict begins here. All its sides were read.</source>
        <translation>ここからマージの競合が始まっています。すべての側の内容を読み込みました。</translation>
    </message>
    <message>
        <source>A merge conflict begins here. Resolve it first.</source>
        <translation>ここからマージの競合が始まっています。先に解決してください。</translation>
    </message>
</context>
<context>
    <name>mirror-cycle</name>
    <message>
        <source>%1 refers to itself through its members. UnrealHeaderTool&apos;s walk would never end: break the cycle.</source>
        <translation>%1 はメンバーを通じて自身を参照しています。UnrealHeaderTool の走査が終わらなくなるため、循環を解消してください。</translation>
    </message>
</context>
<context>
    <name>mirror-kind</name>
    <message>
        <source>native</source>
        <translation>ネイティブ</translation>
    </message>
    <message>
        <source>mirrored</source>
        <translation>ミラーあり</translation>
    </message>
    <message>
        <source>always accessible</source>
        <translation>常にアクセス可能</translation>
    </message>
    <message>
        <source>function</source>
        <translation>関数</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>不明</translation>
    </message>
</context>
<context>
    <name>mirror-missing-type</name>
    <message>
        <source>%1 was not found, and may be or lead to a noexport struct. Open the plugin or engine that declares it.</source>
        <translation>%1 が見つかりません。noexport 構造体であるか、それにつながる可能性があります。宣言しているプラグインまたはエンジンを開いてください。</translation>
    </message>
</context>
<context>
    <name>mirror-offsets</name>
    <message>
        <source>%1 is not a UPROPERTY and is left out of the mirror of %2, so the members after it get wrong offsets.</source>
        <translation>%1 は UPROPERTY ではなく %2 のミラーから除外されるため、後続のメンバーのオフセットがずれます。</translation>
    </message>
</context>
<context>
    <name>mirror-order</name>
    <message>
        <source>A struct comes before those that use it; unrelated members come out in reverse order.</source>
        <translation>構造体は、それを使用する構造体より先に出力されます。互いに無関係なメンバーは逆順になります。</translation>
    </message>
</context>
<context>
    <name>mirror-reached</name>
    <message>
        <source>%1 is noexport and is reached through the %2, so it is mirrored.</source>
        <translation>%1 は noexport で、「%2」を通じて到達するため、ミラーが生成されます。</translation>
    </message>
</context>
<context>
    <name>mirror-text</name>
    <message>
        <source>UnrealHeaderTool writes:</source>
        <translation>UnrealHeaderTool の出力:</translation>
    </message>
</context>
<context>
    <name>mirror-too-deep</name>
    <message>
        <source>The structs are nested over 256 deep at %1, and were not followed further.</source>
        <translation>%1 で構造体のネストが 256 階層を超えたため、それ以上はたどりませんでした。</translation>
    </message>
</context>
<context>
    <name>mirrored-root</name>
    <message>
        <source>%1 is noexport, so UnrealHeaderTool takes its layout from a stand-in struct, a mirror.</source>
        <translation>%1 は noexport のため、UnrealHeaderTool は代わりの構造体 (ミラー) からレイアウトを取得します。</translation>
    </message>
</context>
<context>
    <name>mirrors</name>
    <message>
        <source>The mirrors for %1 are not fully known</source>
        <translation>%1 のミラーは一部不明です</translation>
    </message>
    <message>
        <source>UnrealHeaderTool emits no mirror for %1</source>
        <translation>UnrealHeaderTool は %1 のミラーを出力しません</translation>
    </message>
    <message>
        <source>UnrealHeaderTool emits one mirror for %1</source>
        <translation>UnrealHeaderTool は %1 のミラーを 1 個出力します</translation>
    </message>
    <message>
        <source>UnrealHeaderTool emits %2 mirrors for %1</source>
        <translation>UnrealHeaderTool は %1 のミラーを %2 個出力します</translation>
    </message>
</context>
<context>
    <name>misplaced-specifier</name>
    <message>
        <source>UnrealHeaderTool allows NotReplicated only on a struct member. Remove it: without Replicated, %1 is not replicated anyway.</source>
        <translation>UnrealHeaderTool は NotReplicated を構造体メンバーにのみ許可します。削除してください。Replicated がなければ %1 はもともとレプリケートされません。</translation>
    </message>
    <message>
        <source>UnrealHeaderTool rejects %1 on a struct member. Put it on the property that holds %2, whose members then all replicate.</source>
        <translation>構造体メンバーの %1 は UnrealHeaderTool でエラーになります。%2 を保持するプロパティに付けてください。そのすべてのメンバーがレプリケートされます。</translation>
    </message>
    <message>
        <source>UnrealHeaderTool rejects %1 on a struct member. Remove it, or put it on the property that holds %2.</source>
        <translation>構造体メンバーの %1 は UnrealHeaderTool でエラーになります。削除するか、%2 を保持するプロパティに付けてください。</translation>
    </message>
    <message>
        <source>A class specifier in a struct, or the reverse</source>
        <translation>構造体内のクラス用指定子、またはその逆</translation>
    </message>
</context>
<context>
    <name>missing-bone</name>
    <message>
        <source>The socket %1 is on the bone %2, which the mesh lacks. The result is the component&apos;s transform, and the socket&apos;s offset is dropped.</source>
        <translation>ソケット %1 はボーン %2 に付いていますが、メッシュにそのボーンがありません。結果はコンポーネントのトランスフォームになり、ソケットのオフセットは無視されます。</translation>
    </message>
</context>
<context>
    <name>missing-brace</name>
    <message>
        <source>An opening brace should follow the name and the base classes of %1.</source>
        <translation>%1 の名前と基底クラスの後に開き中かっこが必要です。</translation>
    </message>
</context>
<context>
    <name>missing-category</name>
    <message>
        <source>%1 is exposed but has no Category, so the build fails once the plugin is packaged or installed in the engine. Add Category=&quot;...&quot;.</source>
        <translation>%1 は公開されていますが Category がないため、プラグインをパッケージ化するかエンジンにインストールするとビルドに失敗します。Category=&quot;...&quot; を追加してください。</translation>
    </message>
    <message>
        <source>An exposed property or function of a plugin without a Category</source>
        <translation>Category のない、プラグインの公開プロパティまたは関数</translation>
    </message>
</context>
<context>
    <name>missing-function</name>
    <message>
        <source>%1 names %2, but %3 has no UFUNCTION of that name, so UnrealHeaderTool rejects it. Declare %2 with UFUNCTION() before it.</source>
        <translation>%1 は %2 を指定していますが、%3 にその名前の UFUNCTION がないため、UnrealHeaderTool でエラーになります。UFUNCTION() を前に付けて %2 を宣言してください。</translation>
    </message>
</context>
<context>
    <name>missing-parent</name>
    <message>
        <source>It is not known %1: %2, the parent of %3, was not found. Open the plugin or engine that declares it.</source>
        <translation>%1は不明です。%3 の親である %2 が見つかりません。宣言しているプラグインまたはエンジンを開いてください。</translation>
    </message>
</context>
<context>
    <name>missing-path</name>
    <message>
        <source>%1 is neither a folder nor an ordinary file.</source>
        <translation>%1 はフォルダでも通常のファイルでもありません。</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 は存在しません。</translation>
    </message>
</context>
<context>
    <name>missing-semicolon</name>
    <message>
        <source>A semicolon is missing after %1.</source>
        <translation>%1 の後にセミコロンがありません。</translation>
    </message>
</context>
<context>
    <name>missing-type</name>
    <message>
        <source>The type %1 was not found. Open the plugin or engine that declares it.</source>
        <translation>型 %1 が見つかりません。宣言しているプラグインまたはエンジンを開いてください。</translation>
    </message>
</context>
<context>
    <name>misspelt-field</name>
    <message>
        <source>%1: unknown field. Did you mean %2?</source>
        <translation>%1: 不明なフィールドです。%2 の誤りではありませんか？</translation>
    </message>
</context>
<context>
    <name>misspelt-socket</name>
    <message>
        <source>No socket or bone is called %1, so the result is the component&apos;s own transform. Did you mean %2?</source>
        <translation>%1 という名前のソケットもボーンもないため、結果はコンポーネント自身のトランスフォームになります。%2 の誤りではありませんか？</translation>
    </message>
</context>
<context>
    <name>mistyped-command</name>
    <message>
        <source>&quot;%1&quot; is no command. Did you mean %2?</source>
        <translation>&quot;%1&quot; というコマンドはありません。%2 の誤りではありませんか？</translation>
    </message>
</context>
<context>
    <name>mistyped-search-flag</name>
    <message>
        <source>flag:%1 is not known. Did you mean flag:%2?</source>
        <translation>flag:%1 は認識できません。flag:%2 の誤りではありませんか？</translation>
    </message>
</context>
<context>
    <name>mistyped-search-state</name>
    <message>
        <source>is:%1 is not known. Did you mean is:%2?</source>
        <translation>is:%1 は認識できません。is:%2 の誤りではありませんか？</translation>
    </message>
</context>
<context>
    <name>moment</name>
    <message>
        <source>Constructor</source>
        <translation>コンストラクタ</translation>
    </message>
    <message>
        <source>Values set in the level, on spawn or before FinishSpawning</source>
        <translation>レベル内、スポーン時、または FinishSpawning の前に設定された値</translation>
    </message>
    <message>
        <source>Blueprint components, then the Construction Script</source>
        <translation>ブループリントのコンポーネント、続いてコンストラクションスクリプト</translation>
    </message>
    <message>
        <source>Designer and BindWidget variables are assigned</source>
        <translation>デザイナーと BindWidget の変数への代入</translation>
    </message>
    <message>
        <source>Your call of BindDynamicDelegates: the variable must be set by now</source>
        <translation>自分のコードでの BindDynamicDelegates 呼び出し: ここまでに変数の設定が必要</translation>
    </message>
    <message>
        <source>Binding: the variable must be set by now</source>
        <translation>バインド: ここまでに変数の設定が必要</translation>
    </message>
    <message>
        <source>C++ OnConstruction</source>
        <translation>C++ の OnConstruction</translation>
    </message>
    <message>
        <source>PostInitializeComponents, BeginPlay and replication</source>
        <translation>PostInitializeComponents、BeginPlay、レプリケーション</translation>
    </message>
    <message>
        <source>OnInitialized</source>
        <translation>OnInitialized</translation>
    </message>
    <message>
        <source>Expose on Spawn pins, PreConstruct and Construct</source>
        <translation>[スポーン時に公開] のピン、PreConstruct、Construct</translation>
    </message>
    <message>
        <source>Any later assignment, unless you bind again</source>
        <translation>以降のすべての代入 (再バインドする場合を除く)</translation>
    </message>
</context>
<context>
    <name>more-problems</name>
    <message>
        <source>Further problems in reading: %1. `propscope-cli check` lists them all.</source>
        <translation>読み込み時の問題がほかに %1 件あります。`propscope-cli check` ですべて表示できます。</translation>
    </message>
</context>
<context>
    <name>more-variables</name>
    <message>
        <source>%1 more variables refer to this class.</source>
        <translation>ほかに %1 個の変数がこのクラスを参照しています。</translation>
    </message>
</context>
<context>
    <name>moved</name>
    <message>
        <source>%1 moved from the module %2 to %3</source>
        <translation>%1 がモジュール %2 から %3 に移動しました</translation>
    </message>
</context>
<context>
    <name>name-case</name>
    <message>
        <source>Names ignore case, so %1 finds %2.</source>
        <translation>名前は大文字と小文字を区別しないため、%1 は %2 に一致します。</translation>
    </message>
</context>
<context>
    <name>name-clash</name>
    <message>
        <source>%1 and %2 are both called %3 in the engine, which drops their prefixes, so UnrealHeaderTool rejects them. Rename one.</source>
        <translation>エンジンではプレフィックスが除かれ、%1 と %2 がどちらも %3 になるため、UnrealHeaderTool でエラーになります。どちらかの名前を変更してください。</translation>
    </message>
    <message>
        <source>%1 is declared twice, and UnrealHeaderTool allows a name once in all the modules of a build. Rename one.</source>
        <translation>%1 が 2 回宣言されています。UnrealHeaderTool では、ビルドの全モジュールを通じて同じ名前は 1 回しか使えません。どちらかの名前を変更してください。</translation>
    </message>
    <message>
        <source>Two types with one engine name</source>
        <translation>エンジンでの名前が同じ 2 つの型</translation>
    </message>
</context>
<context>
    <name>name-is-bone</name>
    <message>
        <source>No socket is called %1, but a bone is.</source>
        <translation>%1 という名前のソケットはありませんが、ボーンはあります。</translation>
    </message>
</context>
<context>
    <name>name-without-component</name>
    <message>
        <source>SourceSocketName is set, but there is no component to ask.</source>
        <translation>SourceSocketName は設定されていますが、問い合わせ先のコンポーネントがありません。</translation>
    </message>
</context>
<context>
    <name>native-component</name>
    <message>
        <source>The constructor creates the component %1, so it can be selected in the Components panel.</source>
        <translation>コンポーネント %1 はコンストラクタで作成されるため、コンポーネントパネルで選択できます。</translation>
    </message>
</context>
<context>
    <name>native-components</name>
    <message>
        <source>This is for a component added in a Blueprint. One that a C++ constructor makes, or that is added to the placed actor, keeps the value through reruns.</source>
        <translation>これはブループリントで追加したコンポーネントの場合です。C++ のコンストラクタで作成したものや、配置したアクタに追加したものは、再実行後も値を保持します。</translation>
    </message>
</context>
<context>
    <name>native-root</name>
    <message>
        <source>%1 is a native struct, without noexport. It gets no mirror, and its members are not visited.</source>
        <translation>%1 は noexport のないネイティブ構造体です。ミラーは生成されず、メンバーも走査されません。</translation>
    </message>
</context>
<context>
    <name>native-struct-node</name>
    <message>
        <source>%1 replaces the usual node of %2. Look at its pins.</source>
        <translation>%1 が %2 の通常のノードを置き換えます。そのピンを確認してください。</translation>
    </message>
    <message>
        <source>%1 shows no member to graphs, but native Make and Break functions may stand in. Look at their pins.</source>
        <translation>%1 はグラフにメンバーを公開していませんが、ネイティブの Make 関数や Break 関数で代用できる場合があります。そのピンを確認してください。</translation>
    </message>
</context>
<context>
    <name>negative-scale</name>
    <message>
        <source>A scale is negative, so the rotation is taken from matrices. A zero scale there loses the rotation.</source>
        <translation>負のスケールがあるため、回転は行列から求められます。このときスケールにゼロがあると回転は失われます。</translation>
    </message>
</context>
<context>
    <name>nesting-too-deep</name>
    <message>
        <source>The file was not read: brackets, types or #if blocks are nested more than %1 deep.</source>
        <translation>かっこ、型、または #if ブロックのネストが %1 階層を超えているため、ファイルは読み込まれませんでした。</translation>
    </message>
</context>
<context>
    <name>net-not-sent</name>
    <message>
        <source>Not sent: %1.</source>
        <translation>送信されないもの: %1。</translation>
    </message>
</context>
<context>
    <name>net-references</name>
    <message>
        <source>A reference travels, not a position. Each machine resolves it against its own actor or pose, and gets the identity if the reference does not arrive.</source>
        <translation>送信されるのは位置ではなく参照です。各マシンが自身のアクタやポーズに対して解決し、参照が届かない場合は恒等トランスフォームになります。</translation>
    </message>
</context>
<context>
    <name>net-sent</name>
    <message>
        <source>Sent: %1.</source>
        <translation>送信されるもの: %1。</translation>
    </message>
</context>
<context>
    <name>net-serializer</name>
    <message>
        <source>Decided by custom code: %1 has %2, so its own function chooses what is sent. Read that function.</source>
        <translation>カスタムコードで決まります。%1 には %2 があるため、独自の関数が送信内容を選びます。その関数を確認してください。</translation>
    </message>
</context>
<context>
    <name>new-rule</name>
    <message>
        <source>Under the rule of UE 5.3:</source>
        <translation>UE 5.3 のルールの場合:</translation>
    </message>
</context>
<context>
    <name>newer-report</name>
    <message>
        <source>This report has format version %1, and this Propscope reads up to version %2. Use a newer Propscope.</source>
        <translation>このレポートの形式はバージョン %1 ですが、この Propscope が読み込めるのはバージョン %2 までです。新しい Propscope を使ってください。</translation>
    </message>
</context>
<context>
    <name>no-animatable-members</name>
    <message>
        <source>None of its own members is animatable. Select one to see how it could be.</source>
        <translation>アニメートできるメンバーはありません。メンバーを選択すると、可能にする方法を確認できます。</translation>
    </message>
</context>
<context>
    <name>no-changes</name>
    <message>
        <source>No change in behaviour.</source>
        <translation>動作の変更はありません。</translation>
    </message>
</context>
<context>
    <name>no-code</name>
    <message>
        <source>No .cpp file was read, so the factory or compiler for %1 could not be looked for. Open the whole project.</source>
        <translation>.cpp ファイルが読み込まれていないため、%1 のファクトリやコンパイラを検索できませんでした。プロジェクト全体を開いてください。</translation>
    </message>
</context>
<context>
    <name>no-code-binds</name>
    <message>
        <source>No .cpp file was read, so a call of BindDynamicDelegates could not be looked for. Open the whole project.</source>
        <translation>.cpp ファイルが読み込まれていないため、BindDynamicDelegates の呼び出しを検索できませんでした。プロジェクト全体を開いてください。</translation>
    </message>
</context>
<context>
    <name>no-container-track</name>
    <message>
        <source>Sequencer never animates a TMap or a TSet, or anything inside one.</source>
        <translation>シーケンサーは TMap、TSet、およびその中身をアニメートしません。</translation>
    </message>
</context>
<context>
    <name>no-delegate-metadata</name>
    <message>
        <source>The source of %1 has no metadata, so HideInDetailPanel is taken as absent.</source>
        <translation>%1 のソースにはメタデータがないため、HideInDetailPanel はないものとみなします。</translation>
    </message>
</context>
<context>
    <name>no-delegates</name>
    <message>
        <source>%1 has no delegate that gets a button. The declared class counts, not the class of the object that it holds.</source>
        <translation>%1 にはボタンが表示されるデリゲートがありません。対象になるのは宣言されたクラスで、保持しているオブジェクトのクラスではありません。</translation>
    </message>
</context>
<context>
    <name>no-edit-flag</name>
    <message>
        <source>%1 is not an editable variable, so Details has no row for it.</source>
        <translation>%1 は編集可能な変数ではないため、詳細パネルに行がありません。</translation>
    </message>
    <message>
        <source>%1 has no Edit or Visible specifier, so Details has no row for it.</source>
        <translation>%1 には Edit 系や Visible 系の指定子がないため、詳細パネルに行がありません。</translation>
    </message>
</context>
<context>
    <name>no-event-graph</name>
    <message>
        <source>%1 is an interface, a library or a const Blueprint, which has no event graph.</source>
        <translation>%1 はインターフェース、ライブラリ、または const ブループリントのため、イベントグラフがありません。</translation>
    </message>
</context>
<context>
    <name>no-events</name>
    <message>
        <source>%1 gets no Events (+) buttons</source>
        <translation>%1 にはイベント (+) ボタンが表示されません</translation>
    </message>
</context>
<context>
    <name>no-filter</name>
    <message>
        <source>%1 has SaveGame, as has all that holds it, and no other flag stops it.</source>
        <translation>%1 とそれを保持するすべてのプロパティに SaveGame があり、ほかに妨げるフラグもありません。</translation>
    </message>
    <message>
        <source>No flag stops %1 there.</source>
        <translation>この操作で %1 を妨げるフラグはありません。</translation>
    </message>
</context>
<context>
    <name>no-fix</name>
    <message>
        <source>There is no fix for %1 of %2, whose answer is &quot;%3&quot;. `propscope-cli explain` gives the reasons.</source>
        <translation>%2 の %1 (判定は &quot;%3&quot;) に対する修正はありません。理由は `propscope-cli explain` で確認できます。</translation>
    </message>
    <message>
        <source>%1 has no finding with a fix about %2.</source>
        <translation>%1 には、%2 に関する修正可能な検出項目がありません。</translation>
    </message>
</context>
<context>
    <name>no-flags</name>
    <message>
        <source>Give flag names, such as CPF_Edit | CPF_Interp, or a number.</source>
        <translation>CPF_Edit | CPF_Interp のようなフラグ名か、数値を指定してください。</translation>
    </message>
</context>
<context>
    <name>no-interp</name>
    <message>
        <source>%1 does not have Expose to Cinematics ticked.</source>
        <translation>%1 は [シネマティックスに公開] がチェックされていません。</translation>
    </message>
    <message>
        <source>%1 does not have the Interp flag.</source>
        <translation>%1 には Interp フラグがありません。</translation>
    </message>
</context>
<context>
    <name>no-metadata</name>
    <message>
        <source>This source (%1) has no metadata. DeprecatedProperty, SequencerHideProperty or HideFunctions could still block an Interp property.</source>
        <translation>このソース (%1) にはメタデータがありません。DeprecatedProperty、SequencerHideProperty、HideFunctions によって Interp プロパティがブロックされる可能性は残ります。</translation>
    </message>
</context>
<context>
    <name>no-notify</name>
    <message>
        <source>It has no RepNotify, so nothing runs on a client when the value arrives.</source>
        <translation>RepNotify がないため、値が届いてもクライアントでは何も実行されません。</translation>
    </message>
</context>
<context>
    <name>no-path</name>
    <message>
        <source>No folder or file was given.</source>
        <translation>フォルダもファイルも指定されていません。</translation>
    </message>
</context>
<context>
    <name>no-replicated-holder</name>
    <message>
        <source>A struct is sent with the property that holds it, and no replicated property of the project holds a %1.</source>
        <translation>構造体はそれを保持するプロパティと一緒に送信されますが、プロジェクトには %1 を保持するレプリケート対象のプロパティがありません。</translation>
    </message>
</context>
<context>
    <name>no-setter</name>
    <message>
        <source>%1 has no reflected function named %2.</source>
        <translation>%1 には、%2 という名前のリフレクションされた関数がありません。</translation>
    </message>
    <message>
        <source>%1 has no function named %2.</source>
        <translation>%1 に %2 という関数はありません。</translation>
    </message>
</context>
<context>
    <name>no-socket-name</name>
    <message>
        <source>SourceSocketName is None, so the result is the component&apos;s own transform.</source>
        <translation>SourceSocketName が None のため、結果はコンポーネント自身のトランスフォームになります。</translation>
    </message>
</context>
<context>
    <name>no-struct-track</name>
    <message>
        <source>%1 has no built-in track, so Interp on the struct itself achieves nothing. Each member is judged by itself.</source>
        <translation>%1 には組み込みのトラックがないため、構造体自体に Interp を付けても効果はありません。メンバーごとに個別に判定されます。</translation>
    </message>
</context>
<context>
    <name>no-such-fix</name>
    <message>
        <source>There is no fix %1 for %2 of %3. The last is number %4.</source>
        <translation>%3 の %2 に修正 %1 はありません。最後の番号は %4 です。</translation>
    </message>
</context>
<context>
    <name>no-track</name>
    <message>
        <source>%1 has no built-in track.</source>
        <translation>%1 には組み込みのトラックがありません。</translation>
    </message>
</context>
<context>
    <name>no-track-yet</name>
    <message>
        <source>%1 has no built-in track in UE %2. It has one by %3.</source>
        <translation>UE %2 では %1 に組み込みのトラックがありません。%3 までには追加されています。</translation>
    </message>
</context>
<context>
    <name>nobody-binds</name>
    <message>
        <source>Nothing calls BindDynamicDelegates for %1, and the engine does so only for actors and widgets.</source>
        <translation>%1 に対して BindDynamicDelegates を呼び出す箇所がありません。エンジンが呼び出すのはアクタとウィジェットに対してのみです。</translation>
    </message>
</context>
<context>
    <name>node-input-needs-pin</name>
    <message>
        <source>First let the node show a pin for %1: add meta = (PinHiddenByDefault) to its UPROPERTY, and rebuild.</source>
        <translation>まずノードに %1 のピンを表示できるようにします。UPROPERTY に meta = (PinHiddenByDefault) を追加して、リビルドしてください。</translation>
    </message>
</context>
<context>
    <name>node-member-needs-pin</name>
    <message>
        <source>A Make node has a pin for %1 only if it, and each struct member above it, is BlueprintReadWrite in a BlueprintType struct. See to that first.</source>
        <translation>Make ノードに %1 のピンが表示されるのは、それ自体と上位の各構造体メンバーが、BlueprintType の構造体内で BlueprintReadWrite の場合だけです。先にそのように設定してください。</translation>
    </message>
</context>
<context>
    <name>noexport-cycle</name>
    <message>
        <source>The noexport struct %1 leads back to itself through its %2, so UnrealHeaderTool&apos;s search for mirrors would never end. Break the cycle, or remove noexport from one of its structs.</source>
        <translation>noexport 構造体 %1 は「%2」を通じて自身に戻るため、UnrealHeaderTool のミラー検索が終わらなくなります。循環を解消するか、いずれかの構造体から noexport を削除してください。</translation>
    </message>
    <message>
        <source>A cycle of noexport structs</source>
        <translation>noexport 構造体の循環</translation>
    </message>
</context>
<context>
    <name>not-a-finding</name>
    <message>
        <source>%1 is a mistake in the settings, and can only be mended there.</source>
        <translation>%1 は設定の誤りのため、設定でのみ修正できます。</translation>
    </message>
</context>
<context>
    <name>not-a-node-input</name>
    <message>
        <source>%1 is no input of the node, so no pin can drive it. Look for the editable setting that it is worked out from.</source>
        <translation>%1 はノードの入力ではないため、ピンでは制御できません。その計算元になる編集可能な設定を探してください。</translation>
    </message>
</context>
<context>
    <name>not-a-number</name>
    <message>
        <source>%1: &quot;%2&quot; is not a number.</source>
        <translation>%1: &quot;%2&quot; は数値ではありません。</translation>
    </message>
</context>
<context>
    <name>not-a-property</name>
    <message>
        <source>%1 is not a UPROPERTY, so the engine cannot see it.</source>
        <translation>%1 は UPROPERTY ではないため、エンジンから認識されません。</translation>
    </message>
</context>
<context>
    <name>not-a-reference</name>
    <message>
        <source>The type of %1 is %2, not an object reference or a multicast delegate, so it has no events.</source>
        <translation>%1 の型は %2 で、オブジェクト参照でもマルチキャストデリゲートでもないため、イベントはありません。</translation>
    </message>
</context>
<context>
    <name>not-a-report</name>
    <message>
        <source>This JSON is not a report from `propscope-cli report`.</source>
        <translation>この JSON は `propscope-cli report` のレポートではありません。</translation>
    </message>
</context>
<context>
    <name>not-a-save-game</name>
    <message>
        <source>SaveGameToSlot takes only a USaveGame, and %1 is none. Copy the value into a property of your USaveGame class, or write the object to a SaveGame archive of your own.</source>
        <translation>SaveGameToSlot は USaveGame のみを受け付けますが、%1 は該当しません。値を USaveGame クラスのプロパティにコピーするか、オブジェクトを独自の SaveGame アーカイブに書き込んでください。</translation>
    </message>
</context>
<context>
    <name>not-a-scene</name>
    <message>
        <source>This is not a scene: it begins with &quot;%1&quot; and not with a JSON object.</source>
        <translation>これはシーンではありません。先頭が JSON オブジェクトではなく &quot;%1&quot; です。</translation>
    </message>
</context>
<context>
    <name>not-a-transform</name>
    <message>
        <source>%1: &quot;%2&quot; is not a transform. Expected text such as (X=1,Y=2,Z=3) or 0,0,500|10,20,30|1,1,1.</source>
        <translation>%1: &quot;%2&quot; はトランスフォームではありません。(X=1,Y=2,Z=3) や 0,0,500|10,20,30|1,1,1 のようなテキストが必要です。</translation>
    </message>
</context>
<context>
    <name>not-an-engine</name>
    <message>
        <source>%1 is not an Unreal Engine folder: it has no Engine/Source/Runtime.</source>
        <translation>%1 は Unreal Engine のフォルダではありません。Engine/Source/Runtime がありません。</translation>
    </message>
</context>
<context>
    <name>not-animatable</name>
    <message>
        <source>%1 is not animatable</source>
        <translation>%1 はアニメートできません</translation>
    </message>
    <message>
        <source>%1 is a component: animate its properties</source>
        <translation>%1 はコンポーネントです。そのプロパティをアニメートしてください</translation>
    </message>
</context>
<context>
    <name>not-assignable</name>
    <message>
        <source>%1 is only BlueprintCallable. A button needs BlueprintAssignable.</source>
        <translation>%1 は BlueprintCallable のみです。ボタンには BlueprintAssignable が必要です。</translation>
    </message>
    <message>
        <source>%1 is not BlueprintAssignable.</source>
        <translation>%1 は BlueprintAssignable ではありません。</translation>
    </message>
</context>
<context>
    <name>not-bindable</name>
    <message>
        <source>No menu in Sequencer offers a %1: it binds only actors, components, anim instances and widgets. No specifier changes that.</source>
        <translation>%1 はシーケンサーのどのメニューにも表示されません。バインドできるのはアクタ、コンポーネント、アニメーションインスタンス、ウィジェットのみです。どの指定子でも変わりません。</translation>
    </message>
</context>
<context>
    <name>not-blueprint-visible</name>
    <message>
        <source>%1 is not visible to graphs.</source>
        <translation>%1 はグラフに公開されていません。</translation>
    </message>
    <message>
        <source>%1 has neither BlueprintReadOnly nor BlueprintReadWrite.</source>
        <translation>%1 には BlueprintReadOnly も BlueprintReadWrite もありません。</translation>
    </message>
</context>
<context>
    <name>not-cached</name>
    <message>
        <source>%1 is not shown in Details, so its value is not put back.</source>
        <translation>%1 は詳細パネルに表示されないため、値は復元されません。</translation>
    </message>
    <message>
        <source>%1 is Transient, so its value is not put back.</source>
        <translation>%1 は Transient のため、値は復元されません。</translation>
    </message>
    <message>
        <source>%1 is deprecated, so its value is not put back.</source>
        <translation>%1 は非推奨のため、値は復元されません。</translation>
    </message>
    <message>
        <source>%1 is a multicast delegate, so its bindings are not put back.</source>
        <translation>%1 はマルチキャストデリゲートのため、バインドは復元されません。</translation>
    </message>
</context>
<context>
    <name>not-compiled</name>
    <message>
        <source>The Blueprint was saved without being compiled, so these are the flags as declared. Compile and save it.</source>
        <translation>ブループリントがコンパイルされずに保存されたため、宣言どおりのフラグを表示しています。コンパイルして保存してください。</translation>
    </message>
</context>
<context>
    <name>not-copied</name>
    <message>
        <source>%1 is deprecated, and such a value is copied only for Class Defaults.</source>
        <translation>%1 は非推奨のため、値はクラスのデフォルトでのみコピーされます。</translation>
    </message>
    <message>
        <source>%1 is SkipSerialization, so it is not copied to the new object.</source>
        <translation>%1 は SkipSerialization のため、新しいオブジェクトにコピーされません。</translation>
    </message>
</context>
<context>
    <name>not-editable</name>
    <message>
        <source>A setter would not be enough: %1 has no Edit or Visible specifier.</source>
        <translation>セッターだけでは不十分です。%1 には Edit 系や Visible 系の指定子がありません。</translation>
    </message>
</context>
<context>
    <name>not-editable-in-defaults</name>
    <message>
        <source>%1 cannot be edited in Class Defaults</source>
        <translation>%1 はクラスのデフォルトで編集できません</translation>
    </message>
</context>
<context>
    <name>not-editable-on-instance</name>
    <message>
        <source>%1 cannot be edited on a placed instance</source>
        <translation>%1 は配置したインスタンスで編集できません</translation>
    </message>
</context>
<context>
    <name>not-hard-reference</name>
    <message>
        <source>The type of %1 is %2. Only a single hard object reference, T* or TObjectPtr&lt;T&gt;, gets Events buttons.</source>
        <translation>%1 の型は %2 です。イベントボタンが表示されるのは、単一のハードオブジェクト参照 (T* または TObjectPtr&lt;T&gt;) のみです。</translation>
    </message>
</context>
<context>
    <name>not-in-level</name>
    <message>
        <source>A level holds no %1 to pick in Sequencer. Bind it from a graph while the game runs, with Set Binding on the Level Sequence Actor.</source>
        <translation>レベルには、シーケンサーで選択できる %1 がありません。ゲームの実行中に、グラフからレベルシーケンスアクタの Set Binding でバインドしてください。</translation>
    </message>
</context>
<context>
    <name>not-readable</name>
    <message>
        <source>Graphs cannot read %1</source>
        <translation>%1 はグラフから読み取れません</translation>
    </message>
</context>
<context>
    <name>not-rebuilt</name>
    <message>
        <source>A component that a C++ constructor makes stays the same object, and keeps everything.</source>
        <translation>C++ のコンストラクタで作成したコンポーネントは同じオブジェクトのままで、すべての値を保持します。</translation>
    </message>
    <message>
        <source>%1 is neither an actor nor a component, so a rerun leaves it alone.</source>
        <translation>%1 はアクタでもコンポーネントでもないため、再実行の影響を受けません。</translation>
    </message>
</context>
<context>
    <name>not-registered</name>
    <message>
        <source>%1 would make the Blueprints of %2 with that class, but is never added to GetCompilers().</source>
        <translation>%1 は %2 のブループリントをそのクラスで作成するはずですが、GetCompilers() に追加されていません。</translation>
    </message>
</context>
<context>
    <name>not-replicated</name>
    <message>
        <source>The Replication of %1 is None.</source>
        <translation>%1 の [レプリケーション] は None です。</translation>
    </message>
    <message>
        <source>%1 has neither Replicated nor ReplicatedUsing.</source>
        <translation>%1 には Replicated も ReplicatedUsing もありません。</translation>
    </message>
</context>
<context>
    <name>not-reset</name>
    <message>
        <source>%1 is not a UPROPERTY, so construction does not reset it.</source>
        <translation>%1 は UPROPERTY ではないため、コンストラクションでリセットされません。</translation>
    </message>
    <message>
        <source>%1 is rewound, and keeps its initial seed.</source>
        <translation>%1 は巻き戻され、初期シードを保持します。</translation>
    </message>
    <message>
        <source>%1 belongs to a Level Blueprint, whose variables are not reset.</source>
        <translation>%1 はレベルブループリントの変数のため、リセットされません。</translation>
    </message>
    <message>
        <source>%1 is a delegate, and those are not reset.</source>
        <translation>%1 はデリゲートのため、リセットされません。</translation>
    </message>
    <message>
        <source>%1 holds a component or another instanced object, and those references are not reset.</source>
        <translation>%1 はコンポーネントなどのインスタンス化されたオブジェクトを保持しており、その参照はリセットされません。</translation>
    </message>
    <message>
        <source>%1 is shown on placed instances, so construction does not reset it.</source>
        <translation>%1 は配置したインスタンスに表示されるため、コンストラクションでリセットされません。</translation>
    </message>
    <message>
        <source>Graphs cannot set %1, so construction does not reset it.</source>
        <translation>%1 はグラフから設定できないため、コンストラクションでリセットされません。</translation>
    </message>
</context>
<context>
    <name>not-restored</name>
    <message>
        <source>%1 %2 was changed, and could not be put back.</source>
        <translation>%1 %2 は変更されましたが、元に戻せませんでした。</translation>
    </message>
</context>
<context>
    <name>not-selectable</name>
    <message>
        <source>Blueprints cannot see %1, so it cannot be selected in My Blueprint. It needs BlueprintReadOnly or BlueprintReadWrite.</source>
        <translation>%1 はブループリントに公開されていないため、マイブループリントで選択できません。BlueprintReadOnly または BlueprintReadWrite が必要です。</translation>
    </message>
</context>
<context>
    <name>not-settable</name>
    <message>
        <source>Graphs cannot set %1</source>
        <translation>%1 はグラフから設定できません</translation>
    </message>
</context>
<context>
    <name>not-tied</name>
    <message>
        <source>No factory or compiler makes the Blueprints of %1 with that class.</source>
        <translation>%1 のブループリントをそのクラスで作成するファクトリやコンパイラがありません。</translation>
    </message>
</context>
<context>
    <name>nothing-read</name>
    <message>
        <source>No Unreal code was found in %1: no header with a UCLASS, USTRUCT or UENUM, no Blueprint and no property dump.</source>
        <translation>%1 に Unreal のコードが見つかりません。UCLASS、USTRUCT、UENUM を含むヘッダーも、ブループリントも、プロパティダンプもありません。</translation>
    </message>
    <message>
        <source>Nothing could be read from %1. %2</source>
        <translation>%1 から何も読み込めませんでした。%2</translation>
    </message>
    <message>
        <source>Nothing could be read from %1. %2: %3</source>
        <translation>%1 から何も読み込めませんでした。%2: %3</translation>
    </message>
</context>
<context>
    <name>notify</name>
    <message>
        <source>%1 runs on a client when a different value arrives. A Set node calls it too, also on the server.</source>
        <translation>%1 は、異なる値が届いたときにクライアントで実行されます。Set ノードからも呼び出され、その場合はサーバーでも実行されます。</translation>
    </message>
    <message>
        <source>%1 runs on a client whenever a value arrives, even an equal one (REPNOTIFY_Always). It does not run on the server.</source>
        <translation>%1 は、同じ値でも届くたびにクライアントで実行されます (REPNOTIFY_Always)。サーバーでは実行されません。</translation>
    </message>
    <message>
        <source>%1 runs on a client when a different value arrives. It does not run on the server.</source>
        <translation>%1 は、異なる値が届いたときにクライアントで実行されます。サーバーでは実行されません。</translation>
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
        <translation>%1 が null のため、結果は恒等トランスフォームになります。エンジンのコメントでは LiteralTransform がフォールバックとされていますが、実際には使われません。</translation>
    </message>
</context>
<context>
    <name>number-not-finite</name>
    <message>
        <source>%1: NaN and infinity are not allowed.</source>
        <translation>%1: NaN と無限大は使用できません。</translation>
    </message>
</context>
<context>
    <name>number-too-large</name>
    <message>
        <source>%1: the number is too large; the limit is 1e15.</source>
        <translation>%1: 数値が大きすぎます。上限は 1e15 です。</translation>
    </message>
</context>
<context>
    <name>object-by-value</name>
    <message>
        <source>%1 holds the class %2 by value, which UnrealHeaderTool rejects. Make it a pointer.</source>
        <translation>%1 はクラス %2 を値で保持しているため、UnrealHeaderTool でエラーになります。ポインタにしてください。</translation>
    </message>
    <message>
        <source>A UObject held by value</source>
        <translation>値で保持された UObject</translation>
    </message>
</context>
<context>
    <name>object-left-behind</name>
    <message>
        <source>%1 gives %2 an object flagged %3, which is left behind, so the reference arrives as null.</source>
        <translation>%1 が %2 に設定するオブジェクトは %3 フラグ付きで引き継がれないため、参照は null になります。</translation>
    </message>
</context>
<context>
    <name>object-may-be-left</name>
    <message>
        <source>%1 gives %2 an object flagged %3, which is left behind. The reference survives only while it points to another.</source>
        <translation>%1 が %2 に設定するオブジェクトは %3 フラグ付きで引き継がれません。参照は別のオブジェクトを指している場合にのみ保持されます。</translation>
    </message>
</context>
<context>
    <name>object-not-sent</name>
    <message>
        <source>%1 makes the object at run time and nothing sends it, so clients get null.</source>
        <translation>%1 が実行時にオブジェクトを作成しますが、どこからも送信されないため、クライアントでは null になります。</translation>
    </message>
</context>
<context>
    <name>object-ptr-parameter</name>
    <message>
        <source>%1 takes or returns a TObjectPtr, which UnrealHeaderTool rejects in a UFUNCTION. Use a raw pointer.</source>
        <translation>%1 は TObjectPtr を受け取るか返しますが、UFUNCTION では UnrealHeaderTool でエラーになります。生ポインタを使ってください。</translation>
    </message>
    <message>
        <source>TObjectPtr in the signature of a UFUNCTION</source>
        <translation>UFUNCTION のシグネチャ内の TObjectPtr</translation>
    </message>
</context>
<context>
    <name>object-without-uproperty</name>
    <message>
        <source>%1 points to a UObject but is not a UPROPERTY, so the garbage collector neither keeps the object nor clears the pointer, and a duplicate or PIE copy loses it. Add UPROPERTY(), or use TWeakObjectPtr.</source>
        <translation>%1 は UObject を指していますが UPROPERTY ではないため、ガベージコレクタはオブジェクトの維持もポインタのクリアも行わず、複製や PIE のコピーでは失われます。UPROPERTY() を追加するか、TWeakObjectPtr を使ってください。</translation>
    </message>
    <message>
        <source>An object pointer without UPROPERTY</source>
        <translation>UPROPERTY のないオブジェクトポインタ</translation>
    </message>
    <message>
        <source>%1 holds UObject pointers that the garbage collector neither keeps nor clears, and as it is declared it cannot simply become a UPROPERTY. Use TWeakObjectPtr, or TStrongObjectPtr to keep the objects.</source>
        <translation>%1 が持つ UObject ポインタはガベージコレクタに保持もクリアもされず、この宣言のままでは UPROPERTY にもできません。TWeakObjectPtr を使うか、オブジェクトを保持するなら TStrongObjectPtr を使ってください。</translation>
    </message>
</context>
<context>
    <name>obstacle</name>
    <message>
        <source>Transient class</source>
        <translation>Transient クラス</translation>
    </message>
    <message>
        <source>custom code</source>
        <translation>カスタムコード</translation>
    </message>
    <message>
        <source>no UPROPERTY</source>
        <translation>UPROPERTY なし</translation>
    </message>
    <message>
        <source>no SaveGame</source>
        <translation>SaveGame なし</translation>
    </message>
    <message>
        <source>rewound</source>
        <translation>巻き戻し</translation>
    </message>
    <message>
        <source>reset by construction</source>
        <translation>コンストラクションでリセット</translation>
    </message>
    <message>
        <source>Deprecated</source>
        <translation>Deprecated</translation>
    </message>
    <message>
        <source>SkipSerialization</source>
        <translation>SkipSerialization</translation>
    </message>
    <message>
        <source>not editable</source>
        <translation>編集不可</translation>
    </message>
    <message>
        <source>Transient</source>
        <translation>Transient</translation>
    </message>
    <message>
        <source>delegate</source>
        <translation>デリゲート</translation>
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
        <translation>USaveGame ではない</translation>
    </message>
</context>
<context>
    <name>offered-in-defaults</name>
    <message>
        <source>In the actor&apos;s own Class Defaults. That button adds an ordinary Bind node, which has to be executed.</source>
        <translation>アクタ自身のクラスのデフォルト。このボタンは通常のバインドノードを追加するため、そのノードを実行する必要があります。</translation>
    </message>
</context>
<context>
    <name>offered-in-designer</name>
    <message>
        <source>In the UMG Designer, on a widget of this class that is a variable, unless the class hides the delegate&apos;s category.</source>
        <translation>UMG デザイナーの、変数になっているこのクラスのウィジェット。ただし、クラスがデリゲートのカテゴリを隠している場合を除きます。</translation>
    </message>
</context>
<context>
    <name>offered-on</name>
    <message>
        <source>Offered on %1.</source>
        <translation>%1 で表示されます。</translation>
    </message>
    <message>
        <source>Not offered, or not certainly, on %1: select it to see why.</source>
        <translation>%1 では表示されないか、表示されるか不確かです。選択すると理由を確認できます。</translation>
    </message>
</context>
<context>
    <name>offered-on-variables</name>
    <message>
        <source>In the details of a Blueprint&apos;s variable or component of type %1 or a subclass.</source>
        <translation>%1 型またはそのサブクラスである、ブループリントの変数やコンポーネントの詳細パネル。</translation>
    </message>
</context>
<context>
    <name>offeredAt</name>
    <message>
        <source>Where it is offered</source>
        <translation>表示される場所</translation>
    </message>
</context>
<context>
    <name>old-rule</name>
    <message>
        <source>Under the rule of UE 5.1:</source>
        <translation>UE 5.1 のルールの場合:</translation>
    </message>
</context>
<context>
    <name>only-path</name>
    <message>
        <source>Only the object&apos;s path is stored, not its contents, even with Instanced. An asset is found again on loading; an object made at run time usually is not, and gives null.</source>
        <translation>Instanced があっても、保存されるのはオブジェクトのパスのみで、内容は保存されません。アセットはロード時に再び見つかりますが、実行時に作成したオブジェクトは通常見つからず null になります。</translation>
    </message>
</context>
<context>
    <name>only-reference</name>
    <message>
        <source>Only the reference is stored here. The object&apos;s contents are saved with the package that owns it.</source>
        <translation>ここに保存されるのは参照のみです。オブジェクトの内容は、それを所有するパッケージに保存されます。</translation>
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
        <translation>クック</translation>
    </message>
    <message>
        <source>SaveGameToSlot</source>
        <translation>SaveGameToSlot</translation>
    </message>
    <message>
        <source>a SaveGame archive</source>
        <translation>SaveGame アーカイブ</translation>
    </message>
    <message>
        <source>duplication</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Play In Editor</source>
        <translation>Play In Editor</translation>
    </message>
    <message>
        <source>copy and paste</source>
        <translation>コピー＆ペースト</translation>
    </message>
    <message>
        <source>a T3D export</source>
        <translation>T3D エクスポート</translation>
    </message>
    <message>
        <source>undo and redo</source>
        <translation>アンドゥとリドゥ</translation>
    </message>
    <message>
        <source>saving in Class Defaults</source>
        <translation>クラスのデフォルトでの保存</translation>
    </message>
    <message>
        <source>spawning from a template</source>
        <translation>テンプレートからのスポーン</translation>
    </message>
    <message>
        <source>moving or editing the actor</source>
        <translation>アクタの移動や編集</translation>
    </message>
    <message>
        <source>compiling the Blueprint</source>
        <translation>ブループリントのコンパイル</translation>
    </message>
</context>
<context>
    <name>optional-entered</name>
    <message>
        <source>It is not known whether Sequencer looks inside a TOptional such as %1. Look in the + Track menu.</source>
        <translation>シーケンサーが %1 のような TOptional の内部を調べるかどうかは不明です。[+ トラック] メニューで確認してください。</translation>
    </message>
</context>
<context>
    <name>order</name>
    <message>
        <source>Order of start-up</source>
        <translation>初期化の順序</translation>
    </message>
</context>
<context>
    <name>orphan-value</name>
    <message>
        <source>%1 = %2 is stored here (%3), but %4 no longer has such a property. The engine skips the value, and the next save drops it. %5</source>
        <translation>ここに %1 = %2 が保存されています (%3) が、%4 にそのプロパティはもうありません。エンジンは値をスキップし、次回の保存で破棄します。%5</translation>
    </message>
    <message>
        <source>A stored value whose property is gone</source>
        <translation>プロパティがなくなった保存値</translation>
    </message>
</context>
<context>
    <name>orphan-value-enter</name>
    <message>
        <source>If another variable took its place, enter the value there.</source>
        <translation>別の変数に置き換えた場合は、そちらに値を入力してください。</translation>
    </message>
</context>
<context>
    <name>orphan-value-redirect</name>
    <message>
        <source>If it was renamed, add a property redirect before saving.</source>
        <translation>名前を変更した場合は、保存する前にプロパティのリダイレクトを追加してください。</translation>
    </message>
</context>
<context>
    <name>other-versions</name>
    <message>
        <source>In UE %1 the answer would be yes.</source>
        <translation>UE %1 では判定は「はい」になります。</translation>
    </message>
    <message>
        <source>In UE %1 the answer would be no.</source>
        <translation>UE %1 では判定は「いいえ」になります。</translation>
    </message>
    <message>
        <source>In UE %1 the answer is not known.</source>
        <translation>UE %1 では判定は不明です。</translation>
    </message>
</context>
<context>
    <name>out-of-memory</name>
    <message>
        <source>Out of memory. Open a smaller folder, or try --jobs 1.</source>
        <translation>メモリ不足です。より小さいフォルダを開くか、--jobs 1 を試してください。</translation>
    </message>
    <message>
        <source>There is not enough memory to read the project.</source>
        <translation>メモリ不足のため、プロジェクトを読み込めません。</translation>
    </message>
</context>
<context>
    <name>out-of-reach</name>
    <message>
        <source>Sequencer cannot reach %1, so it offers no track for it.</source>
        <translation>シーケンサーは %1 に到達できないため、トラックは表示されません。</translation>
    </message>
</context>
<context>
    <name>output-is-input</name>
    <message>
        <source>%1 is one of the files that were read, so it is not replaced.</source>
        <translation>%1 は読み込んだファイルの 1 つであるため、置き換えません。</translation>
    </message>
</context>
<context>
    <name>output-is-source</name>
    <message>
        <source>%1 holds source or stored data, not an earlier report, so it is not replaced.</source>
        <translation>%1 は以前のレポートではなくソースまたは保存データのため、置き換えません。</translation>
    </message>
</context>
<context>
    <name>overridden-in</name>
    <message>
        <source>Overridden in:</source>
        <translation>オーバーライド箇所:</translation>
    </message>
</context>
<context>
    <name>overriding-code</name>
    <message>
        <source>%1 overrides %2, and that code may change the answer.</source>
        <translation>%1 は %2 をオーバーライドしており、そのコードによって判定が変わる可能性があります。</translation>
    </message>
</context>
<context>
    <name>owner-link</name>
    <message>
        <source>The component&apos;s owner stands in the world.</source>
        <translation>コンポーネントのオーナーはワールドに配置されています。</translation>
    </message>
</context>
<context>
    <name>owner-only-actor</name>
    <message>
        <source>A player controller exists only on the server and on its own player&apos;s client.</source>
        <translation>プレイヤーコントローラーは、サーバーとそのプレイヤー自身のクライアントにのみ存在します。</translation>
    </message>
</context>
<context>
    <name>package-cooked</name>
    <message>
        <source>%1 packages are cooked and hold no editor data, such as %2. Open the uncooked project.</source>
        <translation>%2 など %1 個のパッケージはクック済みで、エディタデータを含みません。クック前のプロジェクトを開いてください。</translation>
    </message>
    <message>
        <source>This package is cooked, so it lacks the editor&apos;s data and was not read. Open the asset from the project&apos;s Content folder instead.</source>
        <translation>このパッケージはクック済みでエディタのデータがないため、読み込まれませんでした。代わりにプロジェクトの Content フォルダにあるアセットを開いてください。</translation>
    </message>
</context>
<context>
    <name>package-damaged</name>
    <message>
        <source>This package is truncated or corrupt, or was saved by a modified engine: it cannot be read at byte %1 of %2. Restore it from source control, or save it again in the editor.</source>
        <translation>このパッケージは途切れているか、破損しているか、改変されたエンジンで保存されています。%2 バイト中 %1 バイト目を読み込めません。ソースコントロールから復元するか、エディタで保存し直してください。</translation>
    </message>
    <message>
        <source>This package does not end as packages do: it was cut short, or its end was overwritten with zeros. Restore it from source control.</source>
        <translation>このパッケージの末尾が正しくありません。途中で切れているか、末尾がゼロで上書きされています。ソースコントロールから復元してください。</translation>
    </message>
</context>
<context>
    <name>package-empty</name>
    <message>
        <source>This package is an empty file.</source>
        <translation>このパッケージは空のファイルです。</translation>
    </message>
</context>
<context>
    <name>package-too-new</name>
    <message>
        <source>This package is too new and was not read: its format version is %1, and the newest that Propscope knows is %2 (UE %3).</source>
        <translation>このパッケージは新しすぎるため読み込まれませんでした。形式のバージョンは %1 ですが、Propscope が対応する最新のものは %2 (UE %3) です。</translation>
    </message>
</context>
<context>
    <name>package-too-old</name>
    <message>
        <source>%1 packages are too old to read (saved before UE 4.8), such as %2. Resave them in the editor.</source>
        <translation>%2 など %1 個のパッケージは古すぎて読み込めません (UE 4.8 より前に保存)。エディタで保存し直してください。</translation>
    </message>
    <message>
        <source>This package is too old: it was saved before UE 4.8 and was not read. Save it again in the editor to update it.</source>
        <translation>このパッケージは UE 4.8 より前に保存された古いもののため、読み込まれませんでした。エディタで保存し直して更新してください。</translation>
    </message>
</context>
<context>
    <name>package-unrecognised</name>
    <message>
        <source>This file does not begin like an Unreal package. It is corrupt, or was taken from a packaged game.</source>
        <translation>このファイルの先頭は Unreal パッケージの形式ではありません。破損しているか、パッケージ化されたゲームから取り出されたものです。</translation>
    </message>
</context>
<context>
    <name>panel-saves-default</name>
    <message>
        <source>%1 has DefaultConfig, so a settings panel saves to %2, which the team shares and the game ships with.</source>
        <translation>%1 には DefaultConfig があるため、設定パネルは %2 に保存します。このファイルはチームで共有され、ゲームにも同梱されます。</translation>
    </message>
</context>
<context>
    <name>panel-saves-locally</name>
    <message>
        <source>%1 has no DefaultConfig, so a settings panel calls SaveConfig(): the value reaches neither the team nor a packaged game. Add DefaultConfig to its UCLASS to share it.</source>
        <translation>%1 には DefaultConfig がないため、設定パネルは SaveConfig() を呼び出し、値はチームにもパッケージ化したゲームにも届きません。共有するには UCLASS に DefaultConfig を追加してください。</translation>
    </message>
</context>
<context>
    <name>panel-saves-user</name>
    <message>
        <source>%1 has GlobalUserConfig, so a settings panel saves to this user&apos;s User%2.ini, for all projects.</source>
        <translation>%1 には GlobalUserConfig があるため、設定パネルは全プロジェクト共通の、このユーザーの User%2.ini に保存します。</translation>
    </message>
    <message>
        <source>%1 has ProjectUserConfig, so a settings panel saves to Config/User%2.ini.</source>
        <translation>%1 には ProjectUserConfig があるため、設定パネルは Config/User%2.ini に保存します。</translation>
    </message>
</context>
<context>
    <name>parent-changed</name>
    <message>
        <source>%1 now derives from %2</source>
        <translation>%1 は %2 から派生するようになりました</translation>
    </message>
    <message>
        <source>%1 no longer derives from %3</source>
        <translation>%1 は %3 から派生しなくなりました</translation>
    </message>
    <message>
        <source>%1 now derives from %2, not %3</source>
        <translation>%1 は %3 ではなく %2 から派生するようになりました</translation>
    </message>
</context>
<context>
    <name>parent-gone</name>
    <message>
        <source>%1 cannot load: its parent %2 is redirected to %3, which does not exist. Correct the redirect, or restore the class.</source>
        <translation>%1 はロードできません。親の %2 は、存在しない %3 にリダイレクトされています。リダイレクトを修正するか、クラスを復元してください。</translation>
    </message>
    <message>
        <source>%1 cannot load: its parent %2 does not exist. If the class was renamed, add to [CoreRedirects]: %3</source>
        <translation>%1 はロードできません。親の %2 が存在しません。クラス名を変更した場合は、[CoreRedirects] に次を追加してください: %3</translation>
    </message>
    <message>
        <source>A Blueprint whose parent class is gone</source>
        <translation>親クラスがなくなったブループリント</translation>
    </message>
</context>
<context>
    <name>parent-may-be-transient</name>
    <message>
        <source>An ancestor of %1 was not found. If that is a Transient class, instances are not saved at all.</source>
        <translation>%1 の祖先が見つかりません。それが Transient クラスの場合、インスタンスは一切保存されません。</translation>
    </message>
</context>
<context>
    <name>parent-not-found</name>
    <message>
        <source>%1, the parent of %2, was not found. Verdicts that depend on it are unknown; open its plugin or an installed engine as well.</source>
        <translation>%2 の親である %1 が見つかりません。これに依存する判定は不明になります。そのプラグインまたはインストール済みのエンジンも開いてください。</translation>
    </message>
</context>
<context>
    <name>part-asset-class</name>
    <message>
        <source>1. %1 returns true from AllowsDynamicBinding.</source>
        <translation>1. %1 は AllowsDynamicBinding で true を返します。</translation>
    </message>
    <message>
        <source>1. %1 overrides AllowsDynamicBinding, but its result could not be read. Read that function.</source>
        <translation>1. %1 は AllowsDynamicBinding をオーバーライドしていますが、戻り値を読み取れませんでした。その関数を確認してください。</translation>
    </message>
    <message>
        <source>1. Missing: a UBlueprint subclass whose AllowsDynamicBinding returns true.</source>
        <translation>1. 不足: AllowsDynamicBinding が true を返す UBlueprint のサブクラス。</translation>
    </message>
</context>
<context>
    <name>part-bind-call</name>
    <message>
        <source>3. %1 calls BindDynamicDelegates.</source>
        <translation>3. %1 は BindDynamicDelegates を呼び出します。</translation>
    </message>
    <message>
        <source>3. Missing: a call of BindDynamicDelegates on each instance, once its variables are set.</source>
        <translation>3. 不足: 各インスタンスで、変数の設定後に行う BindDynamicDelegates の呼び出し。</translation>
    </message>
</context>
<context>
    <name>part-of-project</name>
    <message>
        <source>Only a part of %1 was opened, and parents that the rest may declare are missing: %2. Open the .uproject instead.</source>
        <translation>%1 の一部だけが開かれており、残りの部分で宣言されている可能性のある親が見つかりません: %2。代わりに .uproject を開いてください。</translation>
    </message>
</context>
<context>
    <name>part-registration</name>
    <message>
        <source>%1 is added to GetCompilers().</source>
        <translation>%1 は GetCompilers() に追加されています。</translation>
    </message>
    <message>
        <source>Missing: %1 is never added to GetCompilers(), so the editor does not ask it.</source>
        <translation>不足: %1 は GetCompilers() に追加されていないため、エディタから使用されません。</translation>
    </message>
</context>
<context>
    <name>part-tie</name>
    <message>
        <source>2. Missing: a factory or a registered compiler that makes Blueprints of %1 as %2.</source>
        <translation>2. 不足: %1 のブループリントを %2 として作成するファクトリまたは登録済みのコンパイラ。</translation>
    </message>
    <message>
        <source>2. %1 makes Blueprints of %2 as %3. Assets made before it keep their old class.</source>
        <translation>2. %1 は %2 のブループリントを %3 として作成します。それ以前に作成されたアセットは元のクラスのままです。</translation>
    </message>
</context>
<context>
    <name>partial-report</name>
    <message>
        <source>This report holds only the rows of a filter or a view. Other types and members are missing, so verdicts and findings may differ from the whole project&apos;s.</source>
        <translation>このレポートにはフィルタまたはビューの行のみが含まれます。ほかの型やメンバーがないため、判定や検出項目がプロジェクト全体の場合と異なることがあります。</translation>
    </message>
</context>
<context>
    <name>pie-scope</name>
    <message>
        <source>This concerns objects inside the world; assets are shared with the editor. In World Partition, saved actors are loaded from disk, so Save applies to them.</source>
        <translation>これはワールド内のオブジェクトについての判定で、アセットはエディタと共有されます。World Partition では保存済みのアクタがディスクからロードされるため、「保存」の判定が適用されます。</translation>
    </message>
</context>
<context>
    <name>pin-route</name>
    <message>
        <source>connect a new %1 variable to that pin</source>
        <translation>そのピンに新しい %1 変数を接続</translation>
    </message>
    <message>
        <source>feed that pin from a Make node with a new %1 variable on %2 and your present values on its other pins</source>
        <translation>そのピンに Make ノードを接続し、%2 には新しい %1 変数を、ほかのピンには現在の値を設定</translation>
    </message>
    <message>
        <source>Key a variable of the Anim Blueprint instead. Select the node in the AnimGraph, expose %1 as a pin in Details, and %2. Tick Expose to Cinematics on the variable. In Sequencer, add the skeletal mesh component, then its Anim Instance, then the variable.</source>
        <translation>代わりにアニメーションブループリントの変数にキーを設定します。AnimGraph でノードを選択し、詳細パネルで %1 をピンとして公開して、%2します。変数の [シネマティックスに公開] をチェックします。シーケンサーで、スケルタルメッシュコンポーネント、その Anim Instance、変数の順に追加します。</translation>
    </message>
</context>
<context>
    <name>place-in-map</name>
    <message>
        <source>%1 in %2</source>
        <translation>%2 内の %1</translation>
    </message>
</context>
<context>
    <name>place-node</name>
    <message>
        <source>%1, %2 node</source>
        <translation>%1、%2 ノード</translation>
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
        <translation>配置したアクタ %2 の %1</translation>
    </message>
</context>
<context>
    <name>place-track</name>
    <message>
        <source>%1, on %2</source>
        <translation>%1、対象: %2</translation>
    </message>
</context>
<context>
    <name>placed</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>plain-carrier</name>
    <message>
        <source>%1 is neither an actor nor a component. It replicates only if IsSupportedForNetworking returns true and an actor or component sends each instance, with AddReplicatedSubObject or ReplicateSubobjects.</source>
        <translation>%1 はアクタでもコンポーネントでもありません。IsSupportedForNetworking が true を返し、アクタまたはコンポーネントが AddReplicatedSubObject か ReplicateSubobjects で各インスタンスを送信する場合にのみレプリケートされます。</translation>
    </message>
</context>
<context>
    <name>plain-owner</name>
    <message>
        <source>%1 is neither an actor nor a user widget, so an ordinary Blueprint of it does not allow dynamic binding.</source>
        <translation>%1 はアクタでもユーザーウィジェットでもないため、通常のブループリントでは動的バインドを使えません。</translation>
    </message>
</context>
<context>
    <name>plain-setter-not-called</name>
    <message>
        <source>%1::%2 is not a UFUNCTION, so playback never calls it.</source>
        <translation>%1::%2 は UFUNCTION ではないため、再生時に呼び出されません。</translation>
    </message>
</context>
<context>
    <name>playback</name>
    <message>
        <source>Playback, were it animatable</source>
        <translation>再生 (アニメートできる場合)</translation>
    </message>
    <message>
        <source>Playback</source>
        <translation>再生</translation>
    </message>
</context>
<context>
    <name>playback-changed</name>
    <message>
        <source>Playback now writes %1 directly and no longer calls %2</source>
        <translation>再生時に %2 を呼び出さず、%1 を直接書き込むようになりました</translation>
    </message>
    <message>
        <source>Playback now calls %2 and no longer writes %1 directly</source>
        <translation>再生時に %1 を直接書き込まず、%2 を呼び出すようになりました</translation>
    </message>
    <message>
        <source>Playback of %1 now calls %2, not %3</source>
        <translation>%1 の再生時に %3 ではなく %2 を呼び出すようになりました</translation>
    </message>
</context>
<context>
    <name>playback-needs-holder</name>
    <message>
        <source>That depends on the class that holds the struct: playback calls its %1 if it has one, and else writes the value directly. Select the member through that class.</source>
        <translation>構造体を保持するクラスによって決まります。再生時は、そのクラスに %1 があれば呼び出され、なければ値が直接書き込まれます。そのクラス経由でメンバーを選択してください。</translation>
    </message>
</context>
<context>
    <name>pointer-to-no-asset</name>
    <message>
        <source>A track on %1 could only swap in an asset or a bound actor, and neither fits here. To animate a property of the object, select that property in %2.</source>
        <translation>%1 のトラックでできるのはアセットやバインド済みアクタへの差し替えだけで、ここではどちらも該当しません。オブジェクトのプロパティをアニメートするには、%2 でそのプロパティを選択してください。</translation>
    </message>
</context>
<context>
    <name>pole-rule</name>
    <message>
        <source>The result points straight up or down, where yaw and roll are one turn. UE 4.27 prints it as %1 and UE 5.8 as %2. The quaternion is the same.</source>
        <translation>結果は真上または真下を向いており、ヨーとロールが同じ回転になります。UE 4.27 では %1、UE 5.8 では %2 と出力されます。クォータニオンは同じです。</translation>
    </message>
</context>
<context>
    <name>pole-rule-unknown</name>
    <message>
        <source>The result points straight up or down. UE 4.27 prints it as %1 and UE 5.8 as %2; which of the two UE %3 does is not known. The quaternion is the same.</source>
        <translation>結果は真上または真下を向いています。UE 4.27 では %1、UE 5.8 では %2 と出力されますが、UE %3 でどちらになるかは不明です。クォータニオンは同じです。</translation>
    </message>
</context>
<context>
    <name>preset-actor-summary</name>
    <message>
        <source>This maker sets SourceActor to the ability&apos;s avatar, not its owner.</source>
        <translation>この作成関数は、SourceActor にアビリティのオーナーではなくアバターを設定します。</translation>
    </message>
</context>
<context>
    <name>preset-mesh-summary</name>
    <message>
        <source>This maker takes the actor info&apos;s skeletal mesh and the given name. SourceActor stays null.</source>
        <translation>この作成関数は、アクタ情報のスケルタルメッシュと指定された名前を使います。SourceActor は null のままです。</translation>
    </message>
</context>
<context>
    <name>preset-mistake</name>
    <message>
        <source>The classic mistake: made from the owner actor, then LiteralTransform edited</source>
        <translation>よくある間違い: オーナーアクタから作成した後に LiteralTransform を編集</translation>
    </message>
</context>
<context>
    <name>preset-mistake-summary</name>
    <message>
        <source>The maker chose ActorTransform, so raising LiteralTransform afterwards moves nothing.</source>
        <translation>作成関数が ActorTransform を選択しているため、後から LiteralTransform を上に動かしても何も移動しません。</translation>
    </message>
</context>
<context>
    <name>private-blueprint-property</name>
    <message>
        <source>%1 is private and has %2, which UnrealHeaderTool rejects. Make it protected, or add meta=(AllowPrivateAccess=true).</source>
        <translation>%1 は private で %2 を持つため、UnrealHeaderTool でエラーになります。protected にするか、meta=(AllowPrivateAccess=true) を追加してください。</translation>
    </message>
    <message>
        <source>A private property exposed to Blueprints</source>
        <translation>ブループリントに公開された private プロパティ</translation>
    </message>
</context>
<context>
    <name>private-in-defaults</name>
    <message>
        <source>%1 is private to %2, so the Class Defaults of a derived Blueprint hide it.</source>
        <translation>%1 は %2 のプライベート変数のため、派生ブループリントのクラスのデフォルトには表示されません。</translation>
    </message>
</context>
<context>
    <name>private-in-graphs</name>
    <message>
        <source>%1 has Private ticked, so only the graphs of %2 can use it.</source>
        <translation>%1 は [プライベート] がチェックされているため、%2 のグラフでのみ使えます。</translation>
    </message>
    <message>
        <source>%1 is BlueprintPrivate, and its owner %2 has no graph.</source>
        <translation>%1 は BlueprintPrivate で、オーナーの %2 にはグラフがありません。</translation>
    </message>
</context>
<context>
    <name>progress</name>
    <message>
        <source>Checking</source>
        <translation>チェック中</translation>
    </message>
    <message>
        <source>Reading files</source>
        <translation>ファイルを読み込み中</translation>
    </message>
    <message>
        <source>Finding uses</source>
        <translation>使用箇所を検索中</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>比較中</translation>
    </message>
    <message>
        <source>Verifying the fix</source>
        <translation>修正を検証中</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>レポートを書き込み中</translation>
    </message>
</context>
<context>
    <name>project-binds</name>
    <message>
        <source>%1 binds the events, so it must run on each instance.</source>
        <translation>%1 がイベントをバインドするため、各インスタンスで実行される必要があります。</translation>
    </message>
</context>
<context>
    <name>project-choice</name>
    <message>
        <source>warning: %1</source>
        <translation>警告: %1</translation>
    </message>
</context>
<context>
    <name>project-may-bind</name>
    <message>
        <source>%1 binds the events of %2. Check that this is the %3.</source>
        <translation>%1 は %2 のイベントをバインドします。これが %3 であることを確認してください。</translation>
    </message>
</context>
<context>
    <name>property-in-plain-type</name>
    <message>
        <source>A UPROPERTY in a plain class or struct</source>
        <translation>通常のクラスや構造体内の UPROPERTY</translation>
    </message>
    <message>
        <source>This UPROPERTY has no effect: UnrealHeaderTool reads only headers. Move the type to a header and reflect it, or remove the macro.</source>
        <translation>この UPROPERTY は効果がありません。UnrealHeaderTool はヘッダーのみを読み込みます。型をヘッダーに移してリフレクション対象にするか、マクロを削除してください。</translation>
    </message>
    <message>
        <source>This UPROPERTY has no effect: UnrealHeaderTool does not look inside namespace %1. Move its type out of the namespace.</source>
        <translation>この UPROPERTY は効果がありません。UnrealHeaderTool は名前空間 %1 の内部を調べません。型を名前空間の外に移してください。</translation>
    </message>
    <message>
        <source>This UPROPERTY has no effect: %1 is not a UCLASS or USTRUCT, so the member is not saved, edited or seen by the garbage collector. Reflect the type, or remove the macro and hold any object in a TStrongObjectPtr or TWeakObjectPtr.</source>
        <translation>この UPROPERTY は効果がありません。%1 は UCLASS でも USTRUCT でもないため、メンバーは保存も編集もされず、ガベージコレクタからも認識されません。型をリフレクション対象にするか、マクロを削除してオブジェクトを TStrongObjectPtr または TWeakObjectPtr で保持してください。</translation>
    </message>
</context>
<context>
    <name>property-under-with-editor</name>
    <message>
        <source>%1 is under #if WITH_EDITOR in a runtime module, which UnrealHeaderTool rejects. Use #if WITH_EDITORONLY_DATA.</source>
        <translation>%1 はランタイムモジュールの #if WITH_EDITOR 内にあるため、UnrealHeaderTool でエラーになります。#if WITH_EDITORONLY_DATA を使ってください。</translation>
    </message>
    <message>
        <source>A UPROPERTY under WITH_EDITOR</source>
        <translation>WITH_EDITOR 内の UPROPERTY</translation>
    </message>
</context>
<context>
    <name>propscope::ui</name>
    <message>
        <source>Owner</source>
        <translation>オーナー</translation>
    </message>
    <message>
        <source>Relative</source>
        <translation>相対</translation>
    </message>
    <message>
        <source>The world transform of the actor or component that this one is attached to.</source>
        <translation>アタッチ先のアクタまたはコンポーネントのワールドトランスフォームです。</translation>
    </message>
    <message>
        <source>The component&apos;s transform, relative to its owner.</source>
        <translation>オーナーを基準としたコンポーネントのトランスフォームです。</translation>
    </message>
    <message>
        <source>Each bone&apos;s pose in component space, not relative to its parent.</source>
        <translation>各ボーンのコンポーネント空間でのポーズです。親からの相対値ではありません。</translation>
    </message>
    <message>
        <source>Each socket&apos;s offset from its bone.</source>
        <translation>各ソケットのボーンからのオフセットです。</translation>
    </message>
</context>
<context>
    <name>propscope::ui::AssetOutline</name>
    <message>
        <source>Copy Reference</source>
        <translation>リファレンスをコピー</translation>
    </message>
    <message>
        <source>Paste it into the Content Browser&apos;s search box, or into Open Asset</source>
        <translation>コンテンツブラウザの検索ボックスや [アセットを開く] に貼り付けられます</translation>
    </message>
    <message>
        <source>Outline of the asset</source>
        <translation>アセットのアウトライン</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>%1 node</source>
        <translation>%1 ノード</translation>
    </message>
</context>
<context>
    <name>propscope::ui::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>propscope::ui::ChangesModel</name>
    <message>
        <source>Added</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>喪失</translation>
    </message>
    <message>
        <source>Gained</source>
        <translation>獲得</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>変更内容</translation>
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
        <translation>%1: %2</translation>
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
        <translation>フラグ(&amp;F)</translation>
    </message>
    <message>
        <source>Sets of columns</source>
        <translation>列のセット</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>&amp;Reset Columns</source>
        <translation>列をリセット(&amp;R)</translation>
    </message>
    <message>
        <source>Those &amp;Set in View</source>
        <translation>ビュー内で設定されているもの(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;All</source>
        <translation>すべて(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>なし(&amp;N)</translation>
    </message>
</context>
<context>
    <name>propscope::ui::CompareDialog</name>
    <message>
        <source>Copy as &amp;Markdown</source>
        <translation>Markdown としてコピー(&amp;M)</translation>
    </message>
    <message>
        <source>Compare with a Saved Report</source>
        <translation>保存済みレポートと比較</translation>
    </message>
    <message>
        <source>Comparing with %1…</source>
        <translation>%1 と比較中…</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Nothing behaves differently since %1</source>
        <translation>%1 以降、動作の変更はありません</translation>
    </message>
    <message>
        <source>Changes since %1: %2</source>
        <translation>%1 以降の変更: %2 件</translation>
    </message>
    <message>
        <source>%1 could not be read</source>
        <translation>%1 を読み込めませんでした</translation>
    </message>
</context>
<context>
    <name>propscope::ui::ComponentEdit</name>
    <message>
        <source>Bones (%1)</source>
        <translation>ボーン (%1)</translation>
    </message>
    <message>
        <source>Sockets (%1)</source>
        <translation>ソケット (%1)</translation>
    </message>
</context>
<context>
    <name>propscope::ui::CopyButton</name>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>コピー済み</translation>
    </message>
</context>
<context>
    <name>propscope::ui::EditorSettingsDialog</name>
    <message>
        <source>External Editor</source>
        <translation>外部エディタ</translation>
    </message>
    <message>
        <source>Open source files in</source>
        <translation>ソースファイルを開くエディタ</translation>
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
        <translation>カスタムコマンド(&amp;C):</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>{file} and {line} are filled in. Put quotes around a path with spaces. No shell is used.</source>
        <translation>{file} と {line} は自動で置換されます。スペースを含むパスは引用符で囲んでください。シェルは使用されません。</translation>
    </message>
    <message>
        <source>Would run: %1 %2</source>
        <translation>実行されるコマンド: %1 %2</translation>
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
        <translation>リダイレクトなし</translation>
    </message>
    <message>
        <source>With redirect</source>
        <translation>リダイレクトあり</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
</context>
<context>
    <name>propscope::ui::FieldSection</name>
    <message>
        <source>Clear the box for a null pointer.</source>
        <translation>null ポインタにするにはチェックを解除します。</translation>
    </message>
    <message>
        <source>null</source>
        <translation>null</translation>
    </message>
    <message>
        <source>read and sent</source>
        <translation>読み取り・送信</translation>
    </message>
    <message>
        <source>ignored</source>
        <translation>無視</translation>
    </message>
</context>
<context>
    <name>propscope::ui::FixApplier</name>
    <message>
        <source>%L1 files</source>
        <translation>%L1 個のファイル</translation>
    </message>
    <message>
        <source>Changed %1. %2</source>
        <translation>%1 を変更しました。%2</translation>
    </message>
    <message>
        <source>Fixes: %L1, in %2.</source>
        <translation>修正: %L1 件 (%2)。</translation>
    </message>
    <message>
        <source>Left for a second round, as they change the same text: %L1.</source>
        <translation>同じテキストを変更するため次回に残す修正: %L1 件。</translation>
    </message>
    <message>
        <source>Fixes applied: %L1.</source>
        <translation>適用した修正: %L1 件。</translation>
    </message>
    <message>
        <source>The patch is on the clipboard. Its paths start at the opened folder.</source>
        <translation>パッチをクリップボードにコピーしました。パスは開いているフォルダが起点です。</translation>
    </message>
    <message>
        <source>Undid the edit of %1.</source>
        <translation>%1 の編集を元に戻しました。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>アンドゥ</translation>
    </message>
    <message>
        <source>Nothing was changed. %1</source>
        <translation>何も変更されませんでした。%1</translation>
    </message>
</context>
<context>
    <name>propscope::ui::FlagDecoderDialog</name>
    <message>
        <source>%1 names no flag, and is left out.</source>
        <translation>%1 はフラグ名ではないため除外されます。</translation>
    </message>
    <message>
        <source>No flag is set.</source>
        <translation>フラグは設定されていません。</translation>
    </message>
    <message>
        <source>Decode Flags</source>
        <translation>フラグをデコード</translation>
    </message>
    <message>
        <source>Flags to decode</source>
        <translation>デコードするフラグ</translation>
    </message>
    <message>
        <source>Meanings</source>
        <translation>意味</translation>
    </message>
    <message>
        <source>Survival</source>
        <translation>値の保持</translation>
    </message>
    <message>
        <source>Flags do not tell a property&apos;s type or its class&apos;s setters. They are judged here on a float named Value, under UE %1, with the setters unknown.</source>
        <translation>フラグからはプロパティの型やクラスのセッターは分かりません。ここでは Value という名前の float として、セッターは不明のまま UE %1 で判定します。</translation>
    </message>
    <message>
        <source>Sequencer</source>
        <translation>シーケンサー</translation>
    </message>
    <message>
        <source>Paste flag names, a PropertyFlags line from a dump, or a number.</source>
        <translation>フラグ名、ダンプの PropertyFlags 行、または数値を貼り付けてください。</translation>
    </message>
</context>
<context>
    <name>propscope::ui::FoundNames</name>
    <message>
        <source>Types and functions that match</source>
        <translation>一致する型と関数</translation>
    </message>
    <message>
        <source>Go to</source>
        <translation>移動</translation>
    </message>
</context>
<context>
    <name>propscope::ui::HelpDialog</name>
    <message>
        <source>Search Syntax and Marks</source>
        <translation>検索構文とマーク</translation>
    </message>
    <message>
        <source>A search lists the properties for which every term holds</source>
        <translation>検索では、すべての条件を満たすプロパティが表示されます</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>マーク</translation>
    </message>
    <message>
        <source>A verdict or a kind of property: %1.</source>
        <translation>判定またはプロパティの種類: %1。</translation>
    </message>
    <message>
        <source>The flag is set.</source>
        <translation>フラグが設定されています。</translation>
    </message>
    <message>
        <source>The type is, or holds, that one.</source>
        <translation>その型であるか、その型を含みます。</translation>
    </message>
    <message>
        <source>In that type, module or plugin.</source>
        <translation>その型、モジュール、またはプラグインに属します。</translation>
    </message>
    <message>
        <source>The property has that metadata.</source>
        <translation>プロパティにそのメタデータがあります。</translation>
    </message>
    <message>
        <source>A minus turns any term round.</source>
        <translation>マイナスを付けると条件が反転します。</translation>
    </message>
    <message>
        <source>Yes. The usual answer to a question is drawn faintly, so that the exceptions stand out.</source>
        <translation>はい。例外が目立つように、各項目の通常の判定は薄く表示されます。</translation>
    </message>
    <message>
        <source>No. Click the cell for the reason and the fixes.</source>
        <translation>いいえ。セルをクリックすると理由と修正方法が表示されます。</translation>
    </message>
    <message>
        <source>A struct whose members do not all answer as it does.</source>
        <translation>一部のメンバーの判定が構造体自体と異なる構造体です。</translation>
    </message>
    <message>
        <source>The flag is set. A member in italics is plain C++ without UPROPERTY, and has no flags.</source>
        <translation>フラグが設定されています。斜体のメンバーは UPROPERTY のない通常の C++ メンバーで、フラグはありません。</translation>
    </message>
    <message>
        <source>Unknown: something that decides it was not found.</source>
        <translation>不明。判定に必要なものが見つかりませんでした。</translation>
    </message>
    <message>
        <source>About Propscope</source>
        <translation>Propscope について</translation>
    </message>
    <message>
        <source>Part of the name, also as Details shows it, or of the type, the owner or the category. Types and functions are found too.</source>
        <translation>名前 (詳細パネルでの表示名も可)、型、オーナー、カテゴリの一部。型と関数も検索されます。</translation>
    </message>
    <message>
        <source>A member of a struct.</source>
        <translation>構造体のメンバーです。</translation>
    </message>
    <message>
        <source>A struct whose members answer differently.</source>
        <translation>メンバーによって判定が異なる構造体です。</translation>
    </message>
    <message>
        <source>An ordinary no: the property never asked for this.</source>
        <translation>通常の「いいえ」です。プロパティはもともとこの動作を指定していません。</translation>
    </message>
    <message>
        <source>An inspector for Unreal Engine properties. It needs no engine, compiler or network.

It uses Qt %1 (LGPL 3), simdjson (Apache 2.0), GLM (MIT), the work of The FreeType Project (FreeType License) and, for colours in source code, KDE syntax-highlighting (MIT). The download&apos;s licences folder has the texts.

Unreal is a trademark of Epic Games, Inc., which has no part in Propscope.</source>
        <translation>Unreal Engine のプロパティのインスペクタです。エンジン、コンパイラ、ネットワークは不要です。

Qt %1 (LGPL 3)、simdjson (Apache 2.0)、GLM (MIT)、The FreeType Project の成果物 (FreeType License)、ソースコードの色分けには KDE syntax-highlighting (MIT) を使用しています。ライセンスの全文は配布物の licences フォルダにあります。

Unreal は Epic Games, Inc. の商標です。同社は Propscope に関与していません。</translation>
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
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>propscope::ui::MainWindow</name>
    <message>
        <source>The system&apos;s limit on watched files is reached, so some changes will go unseen. The project is read again whenever this window gains focus.</source>
        <translation>監視できるファイル数がシステムの上限に達したため、一部の変更は検出されません。このウィンドウがフォーカスを得るたびにプロジェクトを再読み込みします。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 を保存しました</translation>
    </message>
    <message>
        <source>The language will change the next time Propscope starts.</source>
        <translation>言語は Propscope の次回起動時に変更されます。</translation>
    </message>
    <message>
        <source>Closing as soon as the report is saved.</source>
        <translation>レポートの保存が終わりしだい終了します。</translation>
    </message>
    <message>
        <source>&amp;Clear List</source>
        <translation>リストをクリア(&amp;C)</translation>
    </message>
    <message>
        <source>This project&apos;s engine is installed in %1. Its headers can replace the built-in engine facts.</source>
        <translation>このプロジェクトのエンジンは %1 にインストールされています。組み込みのエンジン情報の代わりに、そのヘッダーを使用できます。</translation>
    </message>
    <message>
        <source>&amp;Use This Engine</source>
        <translation>このエンジンを使用(&amp;U)</translation>
    </message>
    <message>
        <source>Open &amp;Project</source>
        <translation>プロジェクトを開く(&amp;P)</translation>
    </message>
</context>
<context>
    <name>propscope::ui::MatrixDelegate</name>
    <message>
        <source>plain</source>
        <translation>C++</translation>
    </message>
</context>
<context>
    <name>propscope::ui::MatrixModel</name>
    <message>
        <source>from %1</source>
        <translation>%1 から</translation>
    </message>
    <message>
        <source>set</source>
        <translation>設定済み</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>What %1 inherits from %2</source>
        <translation>%1 が %2 から継承するもの</translation>
    </message>
    <message>
        <source>Not a UPROPERTY: the engine does not know this member.</source>
        <translation>UPROPERTY ではありません。エンジンはこのメンバーを認識しません。</translation>
    </message>
    <message>
        <source>Some of its members answer differently. Unfold it to see which.</source>
        <translation>一部のメンバーの判定が異なります。展開すると確認できます。</translation>
    </message>
    <message>
        <source>It is not known whether %1 has this flag.</source>
        <translation>%1 にこのフラグがあるかどうかは不明です。</translation>
    </message>
    <message>
        <source>%1, unfolded</source>
        <translation>%1、展開済み</translation>
    </message>
    <message>
        <source>%1, folded</source>
        <translation>%1、折りたたみ済み</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1、%2: %3</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Double-click to go to this type.</source>
        <translation>ダブルクリックでこの型に移動します。</translation>
    </message>
</context>
<context>
    <name>propscope::ui::MatrixPanel</name>
    <message>
        <source>Clear Search</source>
        <translation>検索をクリア</translation>
    </message>
    <message>
        <source>derives from %1</source>
        <translation>%1 から派生</translation>
    </message>
    <message>
        <source>derives from %1, which was not found</source>
        <translation>%1 (見つかりません) から派生</translation>
    </message>
    <message>
        <source>1 property</source>
        <translation>プロパティ 1 個</translation>
    </message>
    <message>
        <source>%L1 properties</source>
        <translation>プロパティ %L1 個</translation>
    </message>
    <message>
        <source>Open a project to see its properties.</source>
        <translation>プロジェクトを開くとプロパティが表示されます。</translation>
    </message>
    <message>
        <source>%1 has no properties.</source>
        <translation>%1 にはプロパティがありません。</translation>
    </message>
    <message>
        <source>%1 · none in %2</source>
        <translation>%1 · %2 には該当なし</translation>
    </message>
    <message>
        <source>%L1 more in the project</source>
        <translation>プロジェクト内にほか %L1 件</translation>
    </message>
    <message>
        <source>1 match</source>
        <translation>1 件一致</translation>
    </message>
    <message>
        <source>%L1 matches</source>
        <translation>%L1 件一致</translation>
    </message>
    <message>
        <source>no properties of its own</source>
        <translation>独自のプロパティなし</translation>
    </message>
    <message>
        <source>No property in the project matches the search.</source>
        <translation>検索に一致するプロパティはプロジェクトにありません。</translation>
    </message>
</context>
<context>
    <name>propscope::ui::MatrixView</name>
    <message>
        <source>Properties</source>
        <translation>プロパティ</translation>
    </message>
</context>
<context>
    <name>propscope::ui::Page</name>
    <message>
        <source>Yes</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>No</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>注記</translation>
    </message>
    <message>
        <source>No stock engine uses this bit.</source>
        <translation>標準エンジンではこのビットは使われません。</translation>
    </message>
    <message>
        <source>%1 is not set</source>
        <translation>%1 は設定されていません</translation>
    </message>
    <message>
        <source>%1 is set</source>
        <translation>%1 は設定されています</translation>
    </message>
    <message>
        <source>%1 may be set</source>
        <translation>%1 は設定されている可能性があります</translation>
    </message>
    <message>
        <source>%1 is added at start-up</source>
        <translation>%1 は起動時に追加されます</translation>
    </message>
    <message>
        <source>%1 has no flags</source>
        <translation>%1 にはフラグがありません</translation>
    </message>
    <message>
        <source>It is not a UPROPERTY, so the engine does not know that it exists.</source>
        <translation>UPROPERTY ではないため、エンジンはその存在を認識しません。</translation>
    </message>
    <message>
        <source>All flags</source>
        <translation>すべてのフラグ</translation>
    </message>
    <message>
        <source>The what-if takes it away.</source>
        <translation>仮の変更によって解除されます。</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>Added when the engine starts</source>
        <translation>エンジンの起動時に追加</translation>
    </message>
    <message>
        <source>Order of emission</source>
        <translation>出力順序</translation>
    </message>
    <message>
        <source>Dependency tree</source>
        <translation>依存関係ツリー</translation>
    </message>
    <message>
        <source>What UnrealHeaderTool writes</source>
        <translation>UnrealHeaderTool の出力内容</translation>
    </message>
    <message>
        <source>Inherits from</source>
        <translation>継承元</translation>
    </message>
    <message>
        <source>The parent of %1 is not given, so what it inherits is not known.</source>
        <translation>%1 の親が示されていないため、何を継承するかは不明です。</translation>
    </message>
    <message>
        <source>%1 could not be resolved, so what it passes on is not known.</source>
        <translation>%1 を解決できなかったため、そこから何が継承されるかは不明です。</translation>
    </message>
    <message>
        <source>Read from</source>
        <translation>読み込み元</translation>
    </message>
    <message>
        <source>This source does not list all its properties.</source>
        <translation>このソースには、すべてのプロパティが記載されているわけではありません。</translation>
    </message>
    <message>
        <source>This source does not list all its functions, so a setter may go unseen.</source>
        <translation>このソースには、すべての関数が記載されているわけではないため、セッターを見落とす可能性があります。</translation>
    </message>
    <message>
        <source>This source leaves out metadata, such as HideFunctions and DeprecatedFunction.</source>
        <translation>このソースには、HideFunctions や DeprecatedFunction などのメタデータが含まれていません。</translation>
    </message>
    <message>
        <source>This source does not show native Setter and Getter specifiers.</source>
        <translation>このソースには、ネイティブの Setter / Getter 指定子が含まれていません。</translation>
    </message>
    <message>
        <source>This source does not say whether there is a parent.</source>
        <translation>このソースからは親の有無が分かりません。</translation>
    </message>
    <message>
        <source>A dumper rewrote the specifiers, so the edit and Blueprint flags mean nothing.</source>
        <translation>ダンパーが指定子を書き換えているため、編集フラグとブループリントフラグに意味はありません。</translation>
    </message>
    <message>
        <source>This source does not list its components.</source>
        <translation>このソースには、コンポーネントが記載されていません。</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>使用箇所</translation>
    </message>
    <message>
        <source>Bound events</source>
        <translation>バインド済みイベント</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>シグネチャ</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>関数</translation>
    </message>
    <message>
        <source>Show the mirrors of this function</source>
        <translation>この関数のミラーを表示</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>コンポーネント</translation>
    </message>
    <message>
        <source>Widgets</source>
        <translation>ウィジェット</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>値</translation>
    </message>
    <message>
        <source>(%1)</source>
        <translation>(%1)</translation>
    </message>
    <message>
        <source>Evidence: %1</source>
        <translation>根拠: %1</translation>
    </message>
    <message>
        <source>Show more (%L1 left)</source>
        <translation>さらに表示 (残り %L1 件)</translation>
    </message>
    <message>
        <source>engine</source>
        <translation>エンジン</translation>
    </message>
    <message>
        <source>The property</source>
        <translation>プロパティ</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>propscope::ui::Paragraph</name>
    <message>
        <source>&amp;Copy Text</source>
        <translation>テキストをコピー(&amp;C)</translation>
    </message>
</context>
<context>
    <name>propscope::ui::PartListEdit</name>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Bone</source>
        <translation>ボーン</translation>
    </message>
    <message>
        <source>Socket</source>
        <translation>ソケット</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>親</translation>
    </message>
    <message>
        <source>only for drawing</source>
        <translation>描画にのみ使用</translation>
    </message>
    <message>
        <source>none: static mesh</source>
        <translation>なし: スタティックメッシュ</translation>
    </message>
    <message>
        <source>%1: the name %2 is taken.</source>
        <translation>%1: 名前 %2 は既に使われています。</translation>
    </message>
</context>
<context>
    <name>propscope::ui::PreviewDialog</name>
    <message>
        <source>Apply Fixes</source>
        <translation>修正を適用</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>Copy as patch</source>
        <translation>パッチをコピー</translation>
    </message>
</context>
<context>
    <name>propscope::ui::ProblemDetail</name>
    <message>
        <source>The chosen problem</source>
        <translation>選択中の問題</translation>
    </message>
    <message>
        <source>Other places</source>
        <translation>ほかの箇所</translation>
    </message>
    <message>
        <source>Findings: %L1. With a fix: %L2.</source>
        <translation>検出項目: %L1 件。修正あり: %L2 件。</translation>
    </message>
    <message>
        <source>Apply to all %L1</source>
        <translation>全 %L1 件に適用</translation>
    </message>
    <message>
        <source>Previews the fixes of all such findings that the list shows.</source>
        <translation>リストに表示されている同種の検出項目すべての修正をプレビューします。</translation>
    </message>
    <message>
        <source>Suppress here</source>
        <translation>ここで抑制</translation>
    </message>
    <message>
        <source>Writes a comment at this line that silences the finding.</source>
        <translation>この検出項目を抑制するコメントをこの行に書き込みます。</translation>
    </message>
    <message>
        <source>Add to baseline</source>
        <translation>ベースラインに追加</translation>
    </message>
    <message>
        <source>Accepts it for now, in propscope-baseline.json. New findings still show.</source>
        <translation>propscope-baseline.json で当面は許容します。新しい検出項目は引き続き表示されます。</translation>
    </message>
    <message>
        <source>Turn off</source>
        <translation>オフにする</translation>
    </message>
    <message>
        <source>Turns this check off for the project, in .propscope.json.</source>
        <translation>.propscope.json で、このプロジェクトのこのチェックをオフにします。</translation>
    </message>
    <message>
        <source>%1 is turned off.</source>
        <translation>%1 をオフにしました。</translation>
    </message>
    <message>
        <source>Findings accepted: %L1.</source>
        <translation>許容した検出項目: %L1 件。</translation>
    </message>
</context>
<context>
    <name>propscope::ui::ProblemsModel</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>対象</translation>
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
        <translation>エディタで開く</translation>
    </message>
    <message>
        <source>Filter problems</source>
        <translation>問題をフィルタ</translation>
    </message>
    <message>
        <source>Show errors</source>
        <translation>エラーを表示</translation>
    </message>
    <message>
        <source>Show warnings</source>
        <translation>警告を表示</translation>
    </message>
    <message>
        <source>Show notes</source>
        <translation>注記を表示</translation>
    </message>
    <message>
        <source>By check</source>
        <translation>チェック別</translation>
    </message>
    <message>
        <source>By file</source>
        <translation>ファイル別</translation>
    </message>
    <message>
        <source>Grouping</source>
        <translation>グループ化</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Show source</source>
        <translation>ソースを表示</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>No problems were found.</source>
        <translation>問題は見つかりませんでした。</translation>
    </message>
    <message>
        <source>No problem matches the filter.</source>
        <translation>フィルタに一致する問題はありません。</translation>
    </message>
    <message>
        <source>Findings that propscope-baseline.json accepts are not listed.</source>
        <translation>propscope-baseline.json で許容された検出項目は表示されません。</translation>
    </message>
    <message>
        <source>%L1 accepted</source>
        <translation>許容済み %L1 件</translation>
    </message>
</context>
<context>
    <name>propscope::ui::ProjectView</name>
    <message>
        <source>Pages</source>
        <translation>ページ</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>プロパティ</translation>
    </message>
    <message>
        <source>Side by Side</source>
        <translation>並べて比較</translation>
    </message>
    <message>
        <source>Targeting</source>
        <translation>ターゲティング</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>ソース</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>使用箇所</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Copy &amp;Name</source>
        <translation>名前をコピー(&amp;N)</translation>
    </message>
    <message>
        <source>Copy as &amp;Table</source>
        <translation>表としてコピー(&amp;T)</translation>
    </message>
    <message>
        <source>Show &amp;Source</source>
        <translation>ソースを表示(&amp;S)</translation>
    </message>
    <message>
        <source>Show &amp;Uses</source>
        <translation>使用箇所を表示(&amp;U)</translation>
    </message>
    <message>
        <source>Open in &amp;Editor</source>
        <translation>エディタで開く(&amp;E)</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>%1 に移動</translation>
    </message>
    <message>
        <source>Side by Side with %1</source>
        <translation>%1 と並べて比較</translation>
    </message>
    <message>
        <source>Side by Side with &amp;Another…</source>
        <translation>ほかのクラスと並べて比較(&amp;A)…</translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation>%1 (%L2)</translation>
    </message>
    <message>
        <source>Uses (%L1)</source>
        <translation>使用箇所 (%L1)</translation>
    </message>
    <message>
        <source>Problems (%L1)</source>
        <translation>問題 (%L1)</translation>
    </message>
</context>
<context>
    <name>propscope::ui::RenameDialog</name>
    <message>
        <source>&amp;Copy Redirect</source>
        <translation>リダイレクトをコピー(&amp;C)</translation>
    </message>
    <message>
        <source>Preview Renaming %1</source>
        <translation>%1 の名前変更をプレビュー</translation>
    </message>
    <message>
        <source>New &amp;name:</source>
        <translation>新しい名前(&amp;N):</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>使用箇所</translation>
    </message>
    <message>
        <source>Add under [CoreRedirects] in %1:</source>
        <translation>%1 の [CoreRedirects] に追加:</translation>
    </message>
</context>
<context>
    <name>propscope::ui::ReportExport</name>
    <message>
        <source>There is not enough memory to write the report.</source>
        <translation>メモリ不足のため、レポートを書き込めません。</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>%1 を書き込み中…</translation>
    </message>
</context>
<context>
    <name>propscope::ui::ResultCard</name>
    <message>
        <source>Copy Result</source>
        <translation>結果をコピー</translation>
    </message>
    <message>
        <source>Apply Fix</source>
        <translation>修正を適用</translation>
    </message>
    <message>
        <source>Copy C++</source>
        <translation>C++ をコピー</translation>
    </message>
</context>
<context>
    <name>propscope::ui::SceneForm</name>
    <message>
        <source>null</source>
        <translation>null</translation>
    </message>
</context>
<context>
    <name>propscope::ui::SceneView</name>
    <message>
        <source>3D view</source>
        <translation>3D ビュー</translation>
    </message>
    <message>
        <source>Drag or arrows: orbit    Shift: pan    Wheel or + −: zoom    F: frame</source>
        <translation>ドラッグ/矢印: 回転    Shift: パン    ホイール/+ −: ズーム    F: 全体表示</translation>
    </message>
</context>
<context>
    <name>propscope::ui::SearchBox</name>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Search for a property, class or function, or is:animatable</source>
        <translation>プロパティ、クラス、関数、is:animatable などで検索</translation>
    </message>
</context>
<context>
    <name>propscope::ui::SideBySide</name>
    <message>
        <source>First class</source>
        <translation>1 つ目のクラス</translation>
    </message>
    <message>
        <source>Second class</source>
        <translation>2 つ目のクラス</translation>
    </message>
    <message>
        <source>Only differences</source>
        <translation>差分のみ</translation>
    </message>
    <message>
        <source>Two classes side by side</source>
        <translation>2 つのクラスを並べて比較</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>プロパティ</translation>
    </message>
    <message>
        <source>Type the names of two classes to see how they differ.</source>
        <translation>2 つのクラス名を入力すると、違いが表示されます。</translation>
    </message>
    <message>
        <source>No type is named %1.</source>
        <translation>%1 という型はありません。</translation>
    </message>
    <message>
        <source>%L1 of %L2 properties differ</source>
        <translation>プロパティ %L2 個中 %L1 個が相違</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>なし</translation>
    </message>
</context>
<context>
    <name>propscope::ui::SourceView</name>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>ファイルを読み込めません: %1</translation>
    </message>
    <message>
        <source>The file is over %1 MB, too large to show.</source>
        <translation>ファイルが %1 MB を超えているため表示できません。</translation>
    </message>
    <message>
        <source>This file has no text to show, and no declarations were read from it.</source>
        <translation>このファイルには表示できるテキストがなく、宣言も読み込まれていません。</translation>
    </message>
    <message>
        <source>Outline from the built-in engine facts</source>
        <translation>組み込みのエンジン情報に基づくアウトライン</translation>
    </message>
    <message>
        <source>Outline of the asset</source>
        <translation>アセットのアウトライン</translation>
    </message>
    <message>
        <source>Outline from the saved report</source>
        <translation>保存済みレポートに基づくアウトライン</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>ソース</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>前へ</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Open in editor</source>
        <translation>エディタで開く</translation>
    </message>
    <message>
        <source>Select a property to see its source.</source>
        <translation>プロパティを選択するとソースが表示されます。</translation>
    </message>
    <message>
        <source>Lines %L1 to %L2 of %L3</source>
        <translation>%L1～%L2 行目 (全 %L3 行)</translation>
    </message>
</context>
<context>
    <name>propscope::ui::StartPage</name>
    <message>
        <source>Recent</source>
        <translation>最近使用した項目</translation>
    </message>
    <message>
        <source>Why an Unreal property animates, survives or binds, and what to change if it does not.</source>
        <translation>Unreal のプロパティがアニメート、保持、バインドされる理由と、されない場合の直し方が分かります。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>フォルダを開く</translation>
    </message>
    <message>
        <source>A project, a plugin or any folder of headers</source>
        <translation>プロジェクト、プラグイン、またはヘッダーのフォルダ</translation>
    </message>
    <message>
        <source>Open File</source>
        <translation>ファイルを開く</translation>
    </message>
    <message>
        <source>A .uproject, header, Blueprint, dump or report</source>
        <translation>.uproject、ヘッダー、ブループリント、ダンプ、レポート</translation>
    </message>
    <message>
        <source>Open Example</source>
        <translation>サンプルを開く</translation>
    </message>
    <message>
        <source>A small game with every kind of verdict</source>
        <translation>あらゆる種類の判定を含む小さなゲーム</translation>
    </message>
    <message>
        <source>Resolve GAS Targeting</source>
        <translation>GAS ターゲティングを解決</translation>
    </message>
    <message>
        <source>Where a targeting location really points</source>
        <translation>ターゲティング位置が実際に指す場所</translation>
    </message>
    <message>
        <source>The projects that you open will be listed here.</source>
        <translation>開いたプロジェクトがここに表示されます。</translation>
    </message>
    <message>
        <source>Or drop a folder or a file on this window. Propscope changes a file only when you ask it to.</source>
        <translation>フォルダやファイルをこのウィンドウにドロップすることもできます。Propscope は指示されたときにのみファイルを変更します。</translation>
    </message>
</context>
<context>
    <name>propscope::ui::StatusStrip</name>
    <message>
        <source>1 type</source>
        <translation>型 1 個</translation>
    </message>
    <message>
        <source>%L1 types</source>
        <translation>型 %L1 個</translation>
    </message>
    <message>
        <source>1 property</source>
        <translation>プロパティ 1 個</translation>
    </message>
    <message>
        <source>%L1 properties</source>
        <translation>プロパティ %L1 個</translation>
    </message>
    <message>
        <source>1 error</source>
        <translation>エラー 1 件</translation>
    </message>
    <message>
        <source>%L1 errors</source>
        <translation>エラー %L1 件</translation>
    </message>
    <message>
        <source>1 warning</source>
        <translation>警告 1 件</translation>
    </message>
    <message>
        <source>%L1 warnings</source>
        <translation>警告 %L1 件</translation>
    </message>
    <message>
        <source>UE %1 (%2)</source>
        <translation>UE %1 (%2)</translation>
    </message>
    <message>
        <source>UE %1 (%2), with the engine in %3</source>
        <translation>UE %1 (%2)、エンジンの場所: %3</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>propscope::ui::StepRow</name>
    <message>
        <source>open</source>
        <translation>展開済み</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>折りたたみ済み</translation>
    </message>
</context>
<context>
    <name>propscope::ui::StepsBrowser</name>
    <message>
        <source>%1 in the world</source>
        <translation>%1 (ワールド空間)</translation>
    </message>
    <message>
        <source>Worked out for UE %1 from the scene in the form, not from a running game. Unmarked steps were read in engine source.</source>
        <translation>実行中のゲームではなく、フォームのシーンから UE %1 向けに算出した結果です。印のないステップはエンジンソースで確認したものです。</translation>
    </message>
    <message>
        <source>Origin of an empty %1</source>
        <translation>空の %1 の原点</translation>
    </message>
    <message>
        <source>Origin of the %1 for target %2</source>
        <translation>ターゲット %2 に対する %1 の原点</translation>
    </message>
    <message>
        <source>%1 entries in all.</source>
        <translation>エントリは全部で %1 個です。</translation>
    </message>
    <message>
        <source>(%1)</source>
        <translation>(%1)</translation>
    </message>
    <message>
        <source>Scale %1</source>
        <translation>スケール %1</translation>
    </message>
    <message>
        <source>Load into the form</source>
        <translation>フォームに読み込む</translation>
    </message>
</context>
<context>
    <name>propscope::ui::TargetingPage</name>
    <message>
        <source>A new struct, with its defaults</source>
        <translation>デフォルト値の新しい構造体</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>プリセット</translation>
    </message>
    <message>
        <source>Open Scene…</source>
        <translation>シーンを開く…</translation>
    </message>
    <message>
        <source>Load a scene from a JSON file.</source>
        <translation>JSON ファイルからシーンを読み込みます。</translation>
    </message>
    <message>
        <source>Save Scene…</source>
        <translation>シーンを保存…</translation>
    </message>
    <message>
        <source>Save the form as JSON, which propscope-cli resolve reads too.</source>
        <translation>フォームを JSON として保存します。propscope-cli resolve でも読み込めます。</translation>
    </message>
    <message>
        <source>Copy Struct</source>
        <translation>構造体をコピー</translation>
    </message>
    <message>
        <source>Copy the struct as export text, without its object references.</source>
        <translation>オブジェクト参照を除いて、構造体をエクスポートテキストとしてコピーします。</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Paste the whole struct, a scene, or a transform for LiteralTransform.</source>
        <translation>構造体全体、シーン、または LiteralTransform 用のトランスフォームを貼り付けます。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>アンドゥ</translation>
    </message>
    <message>
        <source>Go back to before the last preset, fix, paste, asset or scene.</source>
        <translation>直前のプリセット、修正、貼り付け、アセット、またはシーンを適用する前に戻します。</translation>
    </message>
    <message>
        <source>Skeleton or mesh</source>
        <translation>スケルトンまたはメッシュ</translation>
    </message>
    <message>
        <source>Bones and sockets from</source>
        <translation>ボーンとソケットの取得元</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>説明</translation>
    </message>
    <message>
        <source>Target Data</source>
        <translation>ターゲットデータ</translation>
    </message>
    <message>
        <source>Open a project to see where it uses the struct and its makers.</source>
        <translation>プロジェクトを開くと、この構造体とその作成関数の使用箇所が表示されます。</translation>
    </message>
    <message>
        <source>Uses (%1)</source>
        <translation>使用箇所 (%1)</translation>
    </message>
    <message>
        <source>Open a project first</source>
        <translation>先にプロジェクトを開いてください</translation>
    </message>
    <message>
        <source>The project has no Skeleton or mesh</source>
        <translation>プロジェクトにスケルトンもメッシュもありません</translation>
    </message>
    <message>
        <source>Choose a Skeleton or mesh</source>
        <translation>スケルトンまたはメッシュを選択</translation>
    </message>
    <message>
        <source>%1 (Skeleton)</source>
        <translation>%1 (スケルトン)</translation>
    </message>
    <message>
        <source>%1 (skeletal mesh)</source>
        <translation>%1 (スケルタルメッシュ)</translation>
    </message>
    <message>
        <source>%1 (static mesh)</source>
        <translation>%1 (スタティックメッシュ)</translation>
    </message>
    <message>
        <source>Opened %1.</source>
        <translation>%1 を開きました。</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 を保存しました。</translation>
    </message>
    <message>
        <source>Pasted a scene.</source>
        <translation>シーンを貼り付けました。</translation>
    </message>
    <message>
        <source>Pasted the struct. The text does not say where an actor or component stands: enter that in the form.</source>
        <translation>構造体を貼り付けました。テキストにはアクタやコンポーネントの位置が含まれないため、フォームに入力してください。</translation>
    </message>
    <message>
        <source>Pasted into LiteralTransform.</source>
        <translation>LiteralTransform に貼り付けました。</translation>
    </message>
    <message>
        <source>Open Scene</source>
        <translation>シーンを開く</translation>
    </message>
    <message>
        <source>Scenes (*.json);;All files (*)</source>
        <translation>シーン (*.json);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Save Scene</source>
        <translation>シーンを保存</translation>
    </message>
    <message>
        <source>Scenes (*.json)</source>
        <translation>シーン (*.json)</translation>
    </message>
    <message>
        <source>Took the sockets of %1.</source>
        <translation>%1 のソケットを取得しました。</translation>
    </message>
    <message>
        <source>%1 is in its skeleton&apos;s reference pose. In a game, animation moves the bones.</source>
        <translation>%1 はスケルトンのリファレンスポーズです。ゲーム中はアニメーションによってボーンが動きます。</translation>
    </message>
    <message>
        <source>C++ code and Blueprint graphs were searched for the struct and its makers.</source>
        <translation>C++ コードとブループリントグラフから、この構造体とその作成関数を検索しました。</translation>
    </message>
    <message>
        <source>The nodes of Blueprints follow once their graphs are read.</source>
        <translation>ブループリントのノードは、グラフの読み込み後に表示されます。</translation>
    </message>
    <message>
        <source>Loaded from %1. Samples stand in for what is known only while the game runs.</source>
        <translation>%1 から読み込みました。ゲームの実行中にしか分からない値にはサンプルを使用しています。</translation>
    </message>
    <message>
        <source>Sample values, not from your project: %1.</source>
        <translation>プロジェクトの値ではないサンプル値: %1。</translation>
    </message>
</context>
<context>
    <name>propscope::ui::TargetsEdit</name>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Valid, at</source>
        <translation>有効、位置:</translation>
    </message>
    <message>
        <source>Target actor</source>
        <translation>ターゲットアクタ</translation>
    </message>
    <message>
        <source>Clear the box for a null or destroyed actor.</source>
        <translation>null または破棄済みのアクタにするにはチェックを解除します。</translation>
    </message>
    <message>
        <source>Each valid actor also stands for a hit, traced from here to the actor.</source>
        <translation>有効な各アクタは、ここからそのアクタまでトレースしたヒットも表します。</translation>
    </message>
    <message>
        <source>Actors</source>
        <translation>アクタ</translation>
    </message>
    <message>
        <source>Trace start</source>
        <translation>トレース開始点</translation>
    </message>
    <message>
        <source>Target %1</source>
        <translation>ターゲット %1</translation>
    </message>
</context>
<context>
    <name>propscope::ui::TopBar</name>
    <message>
        <source>Toolbar</source>
        <translation>ツールバー</translation>
    </message>
    <message>
        <source>Judge the project by the rules of another engine version</source>
        <translation>別のエンジンバージョンのルールでプロジェクトを判定</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>&amp;Engine</source>
        <translation>エンジン(&amp;E)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Auto (%1)</source>
        <translation>自動 (%1)</translation>
    </message>
</context>
<context>
    <name>propscope::ui::TransformEdit</name>
    <message>
        <source>Roll, pitch and yaw, in degrees. Click to copy or paste.</source>
        <translation>ロール、ピッチ、ヨー (度単位)。クリックしてコピーまたは貼り付けできます。</translation>
    </message>
    <message>
        <source>X, Y and Z. Click to copy or paste.</source>
        <translation>X、Y、Z。クリックしてコピーまたは貼り付けできます。</translation>
    </message>
    <message>
        <source>&amp;Copy Row</source>
        <translation>行をコピー(&amp;C)</translation>
    </message>
    <message>
        <source>Copy Transform &amp;As</source>
        <translation>形式を選択してトランスフォームをコピー(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Reset Row</source>
        <translation>行をリセット(&amp;R)</translation>
    </message>
    <message>
        <source>Reset &amp;Transform</source>
        <translation>トランスフォームをリセット(&amp;T)</translation>
    </message>
</context>
<context>
    <name>propscope::ui::TypeTreeModel</name>
    <message>
        <source>Derived from %1</source>
        <translation>%1 から派生</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>プロジェクト</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>エンジン</translation>
    </message>
    <message>
        <source>Blueprints</source>
        <translation>ブループリント</translation>
    </message>
    <message>
        <source>Structs</source>
        <translation>構造体</translation>
    </message>
    <message>
        <source>Other types</source>
        <translation>その他の型</translation>
    </message>
    <message>
        <source>Blueprint</source>
        <translation>ブループリント</translation>
    </message>
    <message>
        <source>dump</source>
        <translation>ダンプ</translation>
    </message>
    <message>
        <source>The types that derive from %1</source>
        <translation>%1 から派生する型</translation>
    </message>
    <message>
        <source>The types that derive from %1, which was not found</source>
        <translation>%1 (見つかりません) から派生する型</translation>
    </message>
    <message>
        <source>Blueprints with no C++ parent in this project</source>
        <translation>このプロジェクト内に C++ の親がないブループリント</translation>
    </message>
    <message>
        <source>Interfaces, enums and delegates</source>
        <translation>インターフェース、列挙型、デリゲート</translation>
    </message>
</context>
<context>
    <name>propscope::ui::TypeTreePanel</name>
    <message>
        <source>By module</source>
        <translation>モジュール別</translation>
    </message>
    <message>
        <source>By inheritance</source>
        <translation>継承別</translation>
    </message>
    <message>
        <source>Group types</source>
        <translation>型のグループ化</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>型</translation>
    </message>
</context>
<context>
    <name>propscope::ui::UseTree</name>
    <message>
        <source>Uses</source>
        <translation>使用箇所</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>備考</translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation>%1 (%L2)</translation>
    </message>
    <message>
        <source>%L1 more, which propscope-cli uses lists</source>
        <translation>ほか %L1 件 (propscope-cli uses で表示できます)</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>%1 行目</translation>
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
        <translation>使用箇所を検索</translation>
    </message>
    <message>
        <source>Start again, as after a cancel</source>
        <translation>キャンセル後などに検索をやり直します</translation>
    </message>
    <message>
        <source>All Sequences</source>
        <translation>全シーケンス</translation>
    </message>
    <message>
        <source>What each sequence and widget animation keys, and whether it still can</source>
        <translation>各シーケンスとウィジェットアニメーションのキーの対象と、それが今も有効かどうか</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>名前変更…</translation>
    </message>
    <message>
        <source>See what a new name would break. Nothing is written.</source>
        <translation>名前の変更で何が壊れるかを確認します。何も書き込まれません。</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>使用箇所</translation>
    </message>
    <message>
        <source>not found yet</source>
        <translation>未検索</translation>
    </message>
    <message>
        <source>select a property or a function</source>
        <translation>プロパティまたは関数を選択してください</translation>
    </message>
    <message>
        <source>no uses found</source>
        <translation>使用箇所なし</translation>
    </message>
    <message>
        <source>1 use</source>
        <translation>使用箇所 1 件</translation>
    </message>
    <message>
        <source>%L1 uses</source>
        <translation>使用箇所 %L1 件</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>トラック</translation>
    </message>
</context>
<context>
    <name>propscope::ui::ValueChainView</name>
    <message>
        <source>Default</source>
        <translation>デフォルト</translation>
    </message>
    <message>
        <source>Overridden in</source>
        <translation>オーバーライド箇所</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>ほか %1 件</translation>
    </message>
</context>
<context>
    <name>propscope::ui::WhatIfDrawer</name>
    <message>
        <source>Specifiers</source>
        <translation>指定子</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>仮の変更</translation>
    </message>
    <message>
        <source>Try other specifiers. Nothing is written to the project.</source>
        <translation>ほかの指定子を試せます。プロジェクトには何も書き込まれません。</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>リセット</translation>
    </message>
    <message>
        <source>Suppose %1()</source>
        <translation>%1() があると仮定</translation>
    </message>
    <message>
        <source>Try other specifiers; nothing is written</source>
        <translation>ほかの指定子を試す (書き込みなし)</translation>
    </message>
    <message>
        <source>Answers changed: %1</source>
        <translation>変化した判定: %1</translation>
    </message>
</context>
<context>
    <name>push-marked</name>
    <message>
        <source>It is push-based, and %1 marks it dirty. Every other write in C++ has to do so too.</source>
        <translation>プッシュベースで、%1 がダーティとしてマークします。C++ のほかの書き込み箇所でもすべて同じ処理が必要です。</translation>
    </message>
    <message>
        <source>It is push-based; MarkItemDirty and MarkArrayDirty mark a fast array.</source>
        <translation>プッシュベースです。Fast Array は MarkItemDirty と MarkArrayDirty でマークされます。</translation>
    </message>
</context>
<context>
    <name>push-not-dirty</name>
    <message>
        <source>%1 is push-based, but %2 writes it without marking it dirty, so clients miss the change wherever push model is active. Call MARK_PROPERTY_DIRTY_FROM_NAME(%3, %1, this) after the write.</source>
        <translation>%1 はプッシュベースですが、%2 はダーティとしてマークせずに書き込むため、プッシュモデルが有効な環境ではクライアントに変更が届きません。書き込み後に MARK_PROPERTY_DIRTY_FROM_NAME(%3, %1, this) を呼び出してください。</translation>
    </message>
    <message>
        <source>%1 writes it here.</source>
        <translation>%1 がここで書き込みます。</translation>
    </message>
    <message>
        <source>A push-based property that is written and not marked dirty</source>
        <translation>書き込み後にダーティとしてマークされないプッシュベースのプロパティ</translation>
    </message>
</context>
<context>
    <name>push-off</name>
    <message>
        <source>It is push-based, but Net.IsPushModelEnabled is off, so its value is polled.</source>
        <translation>プッシュベースですが、Net.IsPushModelEnabled がオフのため、値はポーリングされます。</translation>
    </message>
</context>
<context>
    <name>push-unmarked</name>
    <message>
        <source>It is push-based, and no code was found that marks it dirty. Where push model is active (Net.IsPushModelEnabled, and bWithPushModel in the target), only its first value and what Blueprint Set nodes write are sent. Call MARK_PROPERTY_DIRTY_FROM_NAME after each write.</source>
        <translation>プッシュベースですが、ダーティとしてマークするコードが見つかりません。プッシュモデルが有効な環境 (Net.IsPushModelEnabled とターゲットの bWithPushModel) では、最初の値とブループリントの Set ノードで書き込んだ値だけが送信されます。書き込みのたびに MARK_PROPERTY_DIRTY_FROM_NAME を呼び出してください。</translation>
    </message>
</context>
<context>
    <name>question</name>
    <message>
        <source>Sequencer</source>
        <translation>シーケンサー</translation>
    </message>
    <message>
        <source>Can Sequencer animate it?</source>
        <translation>シーケンサーでアニメートできますか？</translation>
    </message>
    <message>
        <source>Blueprint events</source>
        <translation>ブループリントイベント</translation>
    </message>
    <message>
        <source>Does a Blueprint offer Events (+) buttons for it?</source>
        <translation>ブループリントでイベント (+) ボタンが表示されますか？</translation>
    </message>
    <message>
        <source>Save asset or level</source>
        <translation>アセットやレベルの保存</translation>
    </message>
    <message>
        <source>Is the value kept when the asset or level is saved?</source>
        <translation>アセットやレベルの保存時に値は保持されますか？</translation>
    </message>
    <message>
        <source>Cook</source>
        <translation>クック</translation>
    </message>
    <message>
        <source>Does the value reach a cooked game?</source>
        <translation>クック済みのゲームに値は引き継がれますか？</translation>
    </message>
    <message>
        <source>SaveGameToSlot</source>
        <translation>SaveGameToSlot</translation>
    </message>
    <message>
        <source>Do SaveGameToSlot and SaveGameToMemory write the value?</source>
        <translation>SaveGameToSlot と SaveGameToMemory は値を書き込みますか？</translation>
    </message>
    <message>
        <source>SaveGame archive</source>
        <translation>SaveGame アーカイブ</translation>
    </message>
    <message>
        <source>Does the project&apos;s own archive with ArIsSaveGame write the value?</source>
        <translation>ArIsSaveGame を設定したプロジェクト独自のアーカイブは値を書き込みますか？</translation>
    </message>
    <message>
        <source>Duplicate object</source>
        <translation>オブジェクトの複製</translation>
    </message>
    <message>
        <source>Does the value survive duplicating an asset, or DuplicateObject?</source>
        <translation>アセットの複製や DuplicateObject で値は保持されますか？</translation>
    </message>
    <message>
        <source>Play In Editor</source>
        <translation>Play In Editor</translation>
    </message>
    <message>
        <source>Does the value reach the world that Play In Editor creates?</source>
        <translation>Play In Editor が作成するワールドに値は引き継がれますか？</translation>
    </message>
    <message>
        <source>Copy and paste</source>
        <translation>コピー＆ペースト</translation>
    </message>
    <message>
        <source>Does the value survive pasting or duplicating an actor in a level?</source>
        <translation>レベル内でのアクタの貼り付けや複製で値は保持されますか？</translation>
    </message>
    <message>
        <source>Export to T3D</source>
        <translation>T3D へのエクスポート</translation>
    </message>
    <message>
        <source>Is the value written to a T3D file?</source>
        <translation>値は T3D ファイルに書き込まれますか？</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>アンドゥ</translation>
    </message>
    <message>
        <source>Undo and redo</source>
        <translation>アンドゥとリドゥ</translation>
    </message>
    <message>
        <source>Do undo and redo restore the value?</source>
        <translation>アンドゥとリドゥで値は復元されますか？</translation>
    </message>
    <message>
        <source>Class Defaults</source>
        <translation>クラスのデフォルト</translation>
    </message>
    <message>
        <source>Is a value set in a Blueprint&apos;s Class Defaults saved?</source>
        <translation>ブループリントのクラスのデフォルトで設定した値は保存されますか？</translation>
    </message>
    <message>
        <source>Spawn</source>
        <translation>スポーン</translation>
    </message>
    <message>
        <source>Spawn from template</source>
        <translation>テンプレートからのスポーン</translation>
    </message>
    <message>
        <source>Does an object spawned from a template get the template&apos;s value?</source>
        <translation>テンプレートからスポーンしたオブジェクトに、テンプレートの値は引き継がれますか？</translation>
    </message>
    <message>
        <source>Read from .ini</source>
        <translation>.ini 読込</translation>
    </message>
    <message>
        <source>Config</source>
        <translation>コンフィグ</translation>
    </message>
    <message>
        <source>Is its value loaded from an .ini file?</source>
        <translation>値は .ini ファイルからロードされますか？</translation>
    </message>
    <message>
        <source>Bind events</source>
        <translation>イベント</translation>
    </message>
    <message>
        <source>Edit placed</source>
        <translation>配置後に編集</translation>
    </message>
    <message>
        <source>Details of a placed instance</source>
        <translation>配置したインスタンスの詳細パネル</translation>
    </message>
    <message>
        <source>Can the value be edited on an instance that is placed in a level?</source>
        <translation>レベルに配置したインスタンスで値を編集できますか？</translation>
    </message>
    <message>
        <source>Edit defaults</source>
        <translation>デフォルト編集</translation>
    </message>
    <message>
        <source>Details of Class Defaults</source>
        <translation>クラスのデフォルトの詳細パネル</translation>
    </message>
    <message>
        <source>Can the value be edited in a Blueprint&apos;s Class Defaults?</source>
        <translation>ブループリントのクラスのデフォルトで値を編集できますか？</translation>
    </message>
    <message>
        <source>Get in graph</source>
        <translation>グラフで取得</translation>
    </message>
    <message>
        <source>Get node</source>
        <translation>Get ノード</translation>
    </message>
    <message>
        <source>Can a Blueprint&apos;s graph read the value?</source>
        <translation>ブループリントのグラフから値を読み取れますか？</translation>
    </message>
    <message>
        <source>Set in graph</source>
        <translation>グラフで設定</translation>
    </message>
    <message>
        <source>Set node</source>
        <translation>Set ノード</translation>
    </message>
    <message>
        <source>Can a Blueprint&apos;s graph set the value?</source>
        <translation>ブループリントのグラフから値を設定できますか？</translation>
    </message>
    <message>
        <source>Details and graphs</source>
        <translation>詳細パネルとグラフ</translation>
    </message>
    <message>
        <source>Replicate</source>
        <translation>レプリケート</translation>
    </message>
    <message>
        <source>Replication</source>
        <translation>レプリケーション</translation>
    </message>
    <message>
        <source>Does the server&apos;s value reach clients?</source>
        <translation>サーバーの値はクライアントに届きますか？</translation>
    </message>
    <message>
        <source>Animate</source>
        <translation>アニメート</translation>
    </message>
    <message>
        <source>Save level</source>
        <translation>レベル保存</translation>
    </message>
    <message>
        <source>Package game</source>
        <translation>パッケージ化</translation>
    </message>
    <message>
        <source>Save to slot</source>
        <translation>スロット保存</translation>
    </message>
    <message>
        <source>Custom save</source>
        <translation>独自セーブ</translation>
    </message>
    <message>
        <source>Duplicate asset</source>
        <translation>アセット複製</translation>
    </message>
    <message>
        <source>Play in editor</source>
        <translation>PIE</translation>
    </message>
    <message>
        <source>Duplicate actor</source>
        <translation>アクタ複製</translation>
    </message>
    <message>
        <source>Export T3D</source>
        <translation>T3D 出力</translation>
    </message>
    <message>
        <source>Save defaults</source>
        <translation>デフォルト保存</translation>
    </message>
    <message>
        <source>Move actor</source>
        <translation>アクタ移動</translation>
    </message>
    <message>
        <source>Construction rerun</source>
        <translation>コンストラクションの再実行</translation>
    </message>
    <message>
        <source>Does the value survive moving or editing a placed actor, which reruns its construction?</source>
        <translation>配置したアクタを移動または編集してコンストラクションが再実行されても、値は保持されますか？</translation>
    </message>
    <message>
        <source>Compile</source>
        <translation>コンパイル</translation>
    </message>
    <message>
        <source>Blueprint recompile</source>
        <translation>ブループリントの再コンパイル</translation>
    </message>
    <message>
        <source>Does a placed instance keep the value when its Blueprint is compiled?</source>
        <translation>ブループリントをコンパイルしても、配置したインスタンスは値を保持しますか？</translation>
    </message>
    <message>
        <source>Survival</source>
        <translation>値の保持</translation>
    </message>
</context>
<context>
    <name>random-default</name>
    <message>
        <source>%1 starts as %2, which differs each time, so the engine&apos;s test of struct defaults logs an error for it. Set it where a %3 is made, or add meta=(%4).</source>
        <translation>%1 の初期値 %2 は毎回異なるため、エンジンによる構造体のデフォルト値のテストでエラーがログに出力されます。%3 を作成する箇所で設定するか、meta=(%4) を追加してください。</translation>
    </message>
    <message>
        <source>A USTRUCT member with a random default</source>
        <translation>デフォルトがランダムな USTRUCT のメンバー</translation>
    </message>
</context>
<context>
    <name>rare-flag-assumed</name>
    <message>
        <source>This source does not record SkipSerialization, which would drop the value. It is rare, and taken as absent.</source>
        <translation>このソースには、値を破棄する SkipSerialization が記録されません。まれな指定のため、ないものとみなします。</translation>
    </message>
</context>
<context>
    <name>reach</name>
    <message>
        <source>Can Sequencer bind the object?</source>
        <translation>シーケンサーでオブジェクトをバインドできるか</translation>
    </message>
</context>
<context>
    <name>reached-by</name>
    <message>
        <source>member %1</source>
        <translation>メンバー %1</translation>
    </message>
    <message>
        <source>members of %1</source>
        <translation>%1 のメンバー</translation>
    </message>
    <message>
        <source>base struct</source>
        <translation>基底構造体</translation>
    </message>
    <message>
        <source>parameter %1</source>
        <translation>パラメータ %1</translation>
    </message>
    <message>
        <source>return value</source>
        <translation>戻り値</translation>
    </message>
</context>
<context>
    <name>read-only-pointer</name>
    <message>
        <source>A graph can still set the properties of the object that %1 points to.</source>
        <translation>%1 が指すオブジェクトのプロパティは、グラフから設定できます。</translation>
    </message>
</context>
<context>
    <name>readable</name>
    <message>
        <source>Graphs can read %1</source>
        <translation>%1 はグラフから読み取れます</translation>
    </message>
</context>
<context>
    <name>reading-problem</name>
    <message>
        <source>Found while reading the project</source>
        <translation>プロジェクトの読み込み中に検出</translation>
    </message>
</context>
<context>
    <name>reading-project</name>
    <message>
        <source>Reading %1…</source>
        <translation>%1 を読み込み中…</translation>
    </message>
</context>
<context>
    <name>rebuilding-scope</name>
    <message>
        <source>This is for a placed instance whose construction code leaves the property alone. What Live Coding does is not known.</source>
        <translation>これは、コンストラクションのコードがこのプロパティを変更しない、配置したインスタンスの場合です。ライブコーディングでの動作は不明です。</translation>
    </message>
</context>
<context>
    <name>redirect-legacy-key</name>
    <message>
        <source>%1 is read only under [%2].</source>
        <translation>%1 は [%2] でのみ読み込まれます。</translation>
    </message>
</context>
<context>
    <name>redirect-repeated</name>
    <message>
        <source>Line %1 already redirects %2 to %3, and the first one wins.</source>
        <translation>%1 行目ですでに %2 を %3 にリダイレクトしており、最初のものが優先されます。</translation>
    </message>
</context>
<context>
    <name>redirect-unbalanced</name>
    <message>
        <source>Its value must stand in parentheses, with every quote and ( closed.</source>
        <translation>値は丸かっこで囲み、引用符と ( をすべて閉じる必要があります。</translation>
    </message>
</context>
<context>
    <name>redirect-unknown-key</name>
    <message>
        <source>%1 is no kind of redirect. Write %2.</source>
        <translation>%1 というリダイレクトの種類はありません。%2 と記述してください。</translation>
    </message>
    <message>
        <source>%1 is no kind of redirect. The kinds are %2.</source>
        <translation>%1 というリダイレクトの種類はありません。使用できる種類は %2 です。</translation>
    </message>
</context>
<context>
    <name>redirect-unloaded-file</name>
    <message>
        <source>It loads no file of this name or folder. Move the file&apos;s redirects to Config/Default%1.ini.</source>
        <translation>この名前やフォルダのファイルはロードされません。ファイル内のリダイレクトを Config/Default%1.ini に移してください。</translation>
    </message>
</context>
<context>
    <name>redirect-without-equals</name>
    <message>
        <source>The = after %1 is missing.</source>
        <translation>%1 の後に = がありません。</translation>
    </message>
</context>
<context>
    <name>redirect-without-field</name>
    <message>
        <source>It has no %1.</source>
        <translation>%1 がありません。</translation>
    </message>
</context>
<context>
    <name>redirect-without-plus</name>
    <message>
        <source>Without a + before it, the next %1 line replaces it.</source>
        <translation>先頭に + がないため、次の %1 の行で置き換えられます。</translation>
    </message>
</context>
<context>
    <name>redirect-wrong-section</name>
    <message>
        <source>It stands under [%1], not [CoreRedirects].</source>
        <translation>[CoreRedirects] ではなく [%1] に記述されています。</translation>
    </message>
</context>
<context>
    <name>reference</name>
    <message>
        <source>Cloned or shared?</source>
        <translation>クローンか共有か</translation>
    </message>
</context>
<context>
    <name>reference-sent</name>
    <message>
        <source>Only the reference is sent. A client resolves it if the object is an asset, is placed in the level or replicates itself.</source>
        <translation>送信されるのは参照のみです。オブジェクトがアセットであるか、レベルに配置されているか、自身がレプリケートされる場合に、クライアントで解決されます。</translation>
    </message>
</context>
<context>
    <name>registered</name>
    <message>
        <source>%2::GetLifetimeReplicatedProps registers %1.</source>
        <translation>%2::GetLifetimeReplicatedProps が %1 を登録します。</translation>
    </message>
    <message>
        <source>The engine registers %1, as it does every replicated Blueprint variable.</source>
        <translation>レプリケート対象のほかのブループリント変数と同様に、エンジンが %1 を登録します。</translation>
    </message>
    <message>
        <source>The engine is taken to register %1. Its condition is in the engine&apos;s source.</source>
        <translation>エンジンが %1 を登録するものと見なします。条件はエンジンのソースに記述されています。</translation>
    </message>
</context>
<context>
    <name>registration-disabled</name>
    <message>
        <source>%2::GetLifetimeReplicatedProps disables %1.</source>
        <translation>%2::GetLifetimeReplicatedProps が %1 を無効にします。</translation>
    </message>
</context>
<context>
    <name>registration-unfollowed</name>
    <message>
        <source>%2::GetLifetimeReplicatedProps has code that could not be followed, and that may decide how %1 is registered. Read that line.</source>
        <translation>%2::GetLifetimeReplicatedProps に解析できないコードがあり、%1 の登録方法を左右する可能性があります。その行を確認してください。</translation>
    </message>
</context>
<context>
    <name>registration-unread</name>
    <message>
        <source>It is not known whether the engine&apos;s %2 registers Blueprint variables such as %1. Try it with two players.</source>
        <translation>エンジンの %2 が %1 などのブループリント変数を登録するかは不明です。プレイヤー 2 人で試してください。</translation>
    </message>
    <message>
        <source>%2::GetLifetimeReplicatedProps was not read, so it is not known how %1 is registered. Open the whole project, with its .cpp files.</source>
        <translation>%2::GetLifetimeReplicatedProps が読み込まれていないため、%1 の登録方法は不明です。.cpp ファイルを含むプロジェクト全体を開いてください。</translation>
    </message>
</context>
<context>
    <name>rejected-directive</name>
    <message>
        <source>UnrealHeaderTool does not accept #%1 here. It was ignored.</source>
        <translation>UnrealHeaderTool はここでは #%1 を受け付けません。無視しました。</translation>
    </message>
</context>
<context>
    <name>removed</name>
    <message>
        <source>%1 was removed</source>
        <translation>%1 の削除</translation>
    </message>
</context>
<context>
    <name>rename-children</name>
    <message>
        <source>Blueprints that derive from it, and cannot load without the redirect: %1.</source>
        <translation>これから派生し、リダイレクトなしではロードできないブループリント: %1。</translation>
    </message>
</context>
<context>
    <name>rename-cost</name>
    <message>
        <source>Stored values that are lost: %1</source>
        <translation>失われる保存値: %1</translation>
    </message>
</context>
<context>
    <name>rename-engine</name>
    <message>
        <source>%1 belongs to the engine, so it cannot be renamed.</source>
        <translation>%1 はエンジンに属するため、名前を変更できません。</translation>
    </message>
</context>
<context>
    <name>rename-group</name>
    <message>
        <source>With or without a redirect: %1. %3</source>
        <translation>リダイレクトの有無にかかわらず: %1。%3</translation>
    </message>
    <message>
        <source>Without a redirect: %1. With it: %2. %3</source>
        <translation>リダイレクトなし: %1。あり: %2。%3</translation>
    </message>
</context>
<context>
    <name>rename-heading</name>
    <message>
        <source>Renaming %1 to %2</source>
        <translation>%1 から %2 への名前変更</translation>
    </message>
</context>
<context>
    <name>rename-in-editor</name>
    <message>
        <source>Rename it in the editor, which needs no redirect for a Blueprint. The line serves what it cannot reach.</source>
        <translation>エディタで名前を変更してください。ブループリントならリダイレクトは不要です。この行は、エディタが更新できない箇所のためのものです。</translation>
    </message>
</context>
<context>
    <name>rename-invalid</name>
    <message>
        <source>&quot;%1&quot; is no valid name. Give the new name alone, in letters, digits and underscores.</source>
        <translation>&quot;%1&quot; は有効な名前ではありません。新しい名前だけを英字、数字、アンダースコアで指定してください。</translation>
    </message>
</context>
<context>
    <name>rename-line</name>
    <message>
        <source>Add under [CoreRedirects] in %1: %2</source>
        <translation>%1 の [CoreRedirects] に追加: %2</translation>
    </message>
</context>
<context>
    <name>rename-line-below</name>
    <message>
        <source>Add to %1:</source>
        <translation>%1 に追加:</translation>
    </message>
</context>
<context>
    <name>rename-lost-value</name>
    <message>
        <source>%1, %2: %3 = %4</source>
        <translation>%1、%2: %3 = %4</translation>
    </message>
</context>
<context>
    <name>rename-member-redirect</name>
    <message>
        <source>A property redirect needs its type&apos;s current name, so change %1 to %2 in the one at %3.</source>
        <translation>プロパティのリダイレクトには型の現在の名前が必要なため、%3 にあるリダイレクトの %1 を %2 に変更してください。</translation>
    </message>
</context>
<context>
    <name>rename-more-values</name>
    <message>
        <source>and %1 more</source>
        <translation>ほか %1 件</translation>
    </message>
</context>
<context>
    <name>rename-older-redirect</name>
    <message>
        <source>Redirects do not chain, so change the NewName of the one at %1 to %2 as well.</source>
        <translation>リダイレクトは連鎖しないため、%1 にあるリダイレクトの NewName も %2 に変更してください。</translation>
    </message>
</context>
<context>
    <name>rename-prefix</name>
    <message>
        <source>The new name needs the prefix letter too, as in %1%2.</source>
        <translation>新しい名前にも、%1%2 のようにプレフィックス文字が必要です。</translation>
    </message>
</context>
<context>
    <name>rename-redirected</name>
    <message>
        <source>what assets store follows it</source>
        <translation>アセットの保存データも追従</translation>
    </message>
</context>
<context>
    <name>rename-same</name>
    <message>
        <source>%1 has that name already.</source>
        <translation>%1 はすでにその名前です。</translation>
    </message>
</context>
<context>
    <name>rename-save-slots</name>
    <message>
        <source>Players&apos; save files lose the value even with the redirect, since a packaged game ignores it in SaveGameToSlot. Keep the old member as %1_DEPRECATED and copy it over.</source>
        <translation>パッケージ化したゲームの SaveGameToSlot はリダイレクトを無視するため、リダイレクトがあってもプレイヤーのセーブファイルの値は失われます。古いメンバーを %1_DEPRECATED として残し、値をコピーしてください。</translation>
    </message>
</context>
<context>
    <name>rename-summary</name>
    <message>
        <source>No use that was found is lost or breaks.</source>
        <translation>見つかった使用箇所に、失われたり壊れたりするものはありません。</translation>
    </message>
    <message>
        <source>Uses that are lost or break without a redirect: %1 of %2. With it, none.</source>
        <translation>リダイレクトなしで失われるか壊れる使用箇所: %2 件中 %1 件。リダイレクトがあれば 0 件です。</translation>
    </message>
    <message>
        <source>Uses that are lost or break without a redirect: %1 of %2. Even with it, %3 to mend.</source>
        <translation>リダイレクトなしで失われるか壊れる使用箇所: %2 件中 %1 件。リダイレクトがあっても %3 件の修正が必要です。</translation>
    </message>
</context>
<context>
    <name>rename-taken</name>
    <message>
        <source>The engine already knows %1 by that name.</source>
        <translation>エンジンではすでに %1 がその名前で認識されています。</translation>
    </message>
    <message>
        <source>%1 already has a member called %2.</source>
        <translation>%1 にはすでに %2 というメンバーがあります。</translation>
    </message>
</context>
<context>
    <name>rename-type-in-code</name>
    <message>
        <source>C++, and variables and pins that only have the type, are not listed.</source>
        <translation>C++ と、この型を使うだけの変数やピンは表示されません。</translation>
    </message>
</context>
<context>
    <name>rename-unredirected</name>
    <message>
        <source>no redirect leads assets there</source>
        <translation>アセットを導くリダイレクトなし</translation>
    </message>
</context>
<context>
    <name>rename-without-subject</name>
    <message>
        <source>--rename needs the SUBJECT to rename, such as ALamp::Glow.</source>
        <translation>--rename には、ALamp::Glow のように名前を変更する SUBJECT が必要です。</translation>
    </message>
</context>
<context>
    <name>renamed</name>
    <message>
        <source>%1 was renamed to %2</source>
        <translation>%1 の名前が %2 に変更されました</translation>
    </message>
    <message>
        <source>%1 seems to have been renamed to %2</source>
        <translation>%1 の名前が %2 に変更されたようです</translation>
    </message>
    <message>
        <source>The module %1 was renamed to %2</source>
        <translation>モジュール %1 の名前が %2 に変更されました</translation>
    </message>
</context>
<context>
    <name>rep-notify-function</name>
    <message>
        <source>%1, which ReplicatedUsing names, returns a value, so UnrealHeaderTool rejects it. Make it return void.</source>
        <translation>ReplicatedUsing で指定された %1 は値を返すため、UnrealHeaderTool でエラーになります。戻り値を void にしてください。</translation>
    </message>
    <message>
        <source>A missing or unfit ReplicatedUsing function</source>
        <translation>存在しない、または不適切な ReplicatedUsing 関数</translation>
    </message>
</context>
<context>
    <name>repeated-field</name>
    <message>
        <source>%1 is given twice.</source>
        <translation>%1 が 2 回指定されています。</translation>
    </message>
</context>
<context>
    <name>repeated-member</name>
    <message>
        <source>%1 has %2 twice.</source>
        <translation>%1 に %2 が 2 回含まれています。</translation>
    </message>
</context>
<context>
    <name>replaced-later</name>
    <message>
        <source>%1 assigns %2 again. The events stay with the first object.</source>
        <translation>%1 は %2 に再代入します。イベントは最初のオブジェクトにバインドされたままです。</translation>
    </message>
</context>
<context>
    <name>replicated</name>
    <message>
        <source>%1 is marked for replication.</source>
        <translation>%1 はレプリケート対象に指定されています。</translation>
    </message>
</context>
<context>
    <name>replicated-container</name>
    <message>
        <source>%1 is replicated, which UnrealHeaderTool rejects for %2. Replicate a TArray instead.</source>
        <translation>%1 はレプリケート対象ですが、%2 では UnrealHeaderTool でエラーになります。代わりに TArray をレプリケートしてください。</translation>
    </message>
    <message>
        <source>%1 is replicated, but its member %2 is a map or a set, which cannot be. Mark %2 NotReplicated, or make it a TArray.</source>
        <translation>%1 はレプリケート対象ですが、メンバーの %2 はマップまたはセットのためレプリケートできません。%2 に NotReplicated を付けるか、TArray にしてください。</translation>
    </message>
    <message>
        <source>A replicated map, set or optional</source>
        <translation>レプリケート対象のマップ、セット、オプショナル</translation>
    </message>
</context>
<context>
    <name>replicated-delegate</name>
    <message>
        <source>%1 is a delegate, which sends nothing over the network. Broadcast it from a RepNotify or a multicast RPC.</source>
        <translation>%1 はデリゲートのため、ネットワークには何も送信されません。RepNotify またはマルチキャスト RPC からブロードキャストしてください。</translation>
    </message>
</context>
<context>
    <name>replicated-holder</name>
    <message>
        <source>%1 is held by the replicated property %2::%3. Whether that reaches clients is its own question.</source>
        <translation>%1 はレプリケート対象のプロパティ %2::%3 に保持されています。それがクライアントに届くかどうかは別途判定されます。</translation>
    </message>
</context>
<context>
    <name>replicated-not-registered</name>
    <message>
        <source>Replicated but never registered</source>
        <translation>登録されていない Replicated プロパティ</translation>
    </message>
    <message>
        <source>%1 From UE 5.6 the engine then sends it to every client, with no condition.</source>
        <translation>%1 UE 5.6 以降では、この場合エンジンが条件なしで全クライアントに送信します。</translation>
    </message>
    <message>
        <source>%1 It may never reach clients.</source>
        <translation>%1 クライアントに届かない可能性があります。</translation>
    </message>
    <message>
        <source>%1 It never reaches clients.</source>
        <translation>%1 クライアントには届きません。</translation>
    </message>
    <message>
        <source>%1 is Replicated, but %2::GetLifetimeReplicatedProps does not register it.</source>
        <translation>%1 は Replicated ですが、%2::GetLifetimeReplicatedProps で登録されていません。</translation>
    </message>
    <message>
        <source>%1 Add DOREPLIFETIME(%2, %3) there, or DISABLE_REPLICATED_PROPERTY if it is not to be sent.</source>
        <translation>%1 そこに DOREPLIFETIME(%2, %3) を追加するか、送信しない場合は DISABLE_REPLICATED_PROPERTY を追加してください。</translation>
    </message>
    <message>
        <source>The properties are registered here.</source>
        <translation>プロパティはここで登録されています。</translation>
    </message>
</context>
<context>
    <name>replicates</name>
    <message>
        <source>%1 reaches clients</source>
        <translation>%1 はクライアントに届きます</translation>
    </message>
</context>
<context>
    <name>replicating-blueprints</name>
    <message>
        <source>These Blueprints of it do replicate: %1.</source>
        <translation>次の派生ブループリントはレプリケートされます: %1。</translation>
    </message>
</context>
<context>
    <name>replication-skips-super</name>
    <message>
        <source>%1::GetLifetimeReplicatedProps does not call Super, so what it inherits, such as %2, is not registered.</source>
        <translation>%1::GetLifetimeReplicatedProps が Super を呼び出していないため、%2 などの継承したプロパティは登録されません。</translation>
    </message>
    <message>
        <source>GetLifetimeReplicatedProps without its Super call</source>
        <translation>Super を呼び出さない GetLifetimeReplicatedProps</translation>
    </message>
</context>
<context>
    <name>report-cancelled</name>
    <message>
        <source>The report was cancelled.</source>
        <translation>レポートはキャンセルされました。</translation>
    </message>
</context>
<context>
    <name>report-filtered</name>
    <message>
        <source>Only the rows that match: %1</source>
        <translation>次に一致する行のみ: %1</translation>
    </message>
</context>
<context>
    <name>report-lacks-overrides</name>
    <message>
        <source>This report does not record whether %1 overrides GetComponentInstanceData. Open the project, or save a new report of all of it.</source>
        <translation>このレポートには、%1 が GetComponentInstanceData をオーバーライドするかどうかが記録されていません。プロジェクトを開くか、全体のレポートを新たに保存してください。</translation>
    </message>
</context>
<context>
    <name>report-lacks-replication</name>
    <message>
        <source>This report does not record how %1 is registered. Open the project, or save a new report of all of it.</source>
        <translation>このレポートには、%1 の登録方法が記録されていません。プロジェクトを開くか、全体のレポートを新たに保存してください。</translation>
    </message>
</context>
<context>
    <name>report-missing-field</name>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 がありません。</translation>
    </message>
</context>
<context>
    <name>report-not-boolean</name>
    <message>
        <source>%1 is neither true nor false.</source>
        <translation>%1 が true でも false でもありません。</translation>
    </message>
</context>
<context>
    <name>report-not-flags</name>
    <message>
        <source>%1 is not 0x and 16 hex digits.</source>
        <translation>%1 が 0x と 16 桁の 16 進数の形式ではありません。</translation>
    </message>
</context>
<context>
    <name>report-not-json</name>
    <message>
        <source>The report is cut short or is not valid JSON: %1</source>
        <translation>レポートが途切れているか、有効な JSON ではありません: %1</translation>
    </message>
</context>
<context>
    <name>report-not-list</name>
    <message>
        <source>%1 is not a list.</source>
        <translation>%1 がリストではありません。</translation>
    </message>
</context>
<context>
    <name>report-not-number</name>
    <message>
        <source>%1 is not a whole number from 0 up.</source>
        <translation>%1 が 0 以上の整数ではありません。</translation>
    </message>
</context>
<context>
    <name>report-not-object</name>
    <message>
        <source>%1 is not an object.</source>
        <translation>%1 がオブジェクトではありません。</translation>
    </message>
</context>
<context>
    <name>report-not-pair</name>
    <message>
        <source>%1 is not a key with an optional value.</source>
        <translation>%1 がキーと省略可能な値の組ではありません。</translation>
    </message>
</context>
<context>
    <name>report-not-severity</name>
    <message>
        <source>%1 is not a check with its severity.</source>
        <translation>%1 がチェックと重大度の組ではありません。</translation>
    </message>
</context>
<context>
    <name>report-not-text</name>
    <message>
        <source>%1 is not text.</source>
        <translation>%1 がテキストではありません。</translation>
    </message>
</context>
<context>
    <name>report-not-version</name>
    <message>
        <source>%1 is no version of Unreal Engine 4 or 5.</source>
        <translation>%1 が Unreal Engine 4 または 5 のバージョンではありません。</translation>
    </message>
</context>
<context>
    <name>report-of-view</name>
    <message>
        <source>Only the rows of the exported view.</source>
        <translation>エクスポートしたビューの行のみです。</translation>
    </message>
</context>
<context>
    <name>report-totals</name>
    <message>
        <source>Types: %1. Properties: %2. Members without UPROPERTY: %3.</source>
        <translation>型: %1、プロパティ: %2、UPROPERTY のないメンバー: %3。</translation>
    </message>
</context>
<context>
    <name>report-unknown-word</name>
    <message>
        <source>%1 holds a word that this version of Propscope does not know.</source>
        <translation>%1 に、このバージョンの Propscope では認識できない語が含まれています。</translation>
    </message>
</context>
<context>
    <name>report-unlisted-file</name>
    <message>
        <source>%1 names a file that the report does not list.</source>
        <translation>%1 が、レポートに記載のないファイルを指しています。</translation>
    </message>
</context>
<context>
    <name>report-version-zero</name>
    <message>
        <source>%1 is 0, but versions begin at 1.</source>
        <translation>%1 が 0 ですが、バージョンは 1 から始まります。</translation>
    </message>
</context>
<context>
    <name>rewritten-specifiers</name>
    <message>
        <source>UE4SS rewrote this header&apos;s specifiers, so its edit and Blueprint flags say nothing about the game.</source>
        <translation>UE4SS がこのヘッダーの指定子を書き換えているため、編集フラグとブループリントフラグは実際のゲームを反映していません。</translation>
    </message>
</context>
<context>
    <name>rig-out-of-range</name>
    <message>
        <source>A bone or socket of %1 has a transform that is not finite or is far too large.</source>
        <translation>%1 のボーンまたはソケットに、有限でないか極端に大きいトランスフォームがあります。</translation>
    </message>
</context>
<context>
    <name>route-by-member</name>
    <message>
        <source>Its members are animated one by one. Select one, such as %1, to see how.</source>
        <translation>メンバーは個別にアニメートします。方法を確認するには、%1 などのメンバーを選択してください。</translation>
    </message>
</context>
<context>
    <name>rule-release-unknown</name>
    <message>
        <source>The two rules disagree, and it is not known which of them UE 5.2 has. Look in the + Track menu, or apply a fix that satisfies both.</source>
        <translation>2 つのルールで結果が異なり、UE 5.2 がどちらを使うかは不明です。[+ トラック] メニューで確認するか、両方を満たす修正を適用してください。</translation>
    </message>
</context>
<context>
    <name>run-construction-script</name>
    <message>
        <source>If the Construction Script applies the value, tick Run Construction Script in Sequencer in Class Settings. That works in the editor only.</source>
        <translation>コンストラクションスクリプトで値を反映している場合は、[クラス設定] の [シーケンサーでコンストラクションスクリプトを実行] をチェックしてください。これはエディタでのみ機能します。</translation>
    </message>
</context>
<context>
    <name>run-time-matters</name>
    <message>
        <source>Only changes made on the server are sent. Relevancy, dormancy and Iris filters are decided at run time, and are not judged.</source>
        <translation>送信されるのはサーバーでの変更のみです。関連性、休止状態、Iris のフィルタは実行時に決まるため、判定の対象外です。</translation>
    </message>
</context>
<context>
    <name>same-missing-parent</name>
    <message>
        <source>Nor is it known %1, since %2 was not found.</source>
        <translation>%2 が見つからないため、%1も不明です。</translation>
    </message>
</context>
<context>
    <name>sarif-help</name>
    <message>
        <source>%1. Each finding says what to change; docs/checks.md in the manual lists the checks. To accept one in source, put `// propscope: ignore(%2)` above its line. To turn them all off, set &quot;%2&quot; to &quot;off&quot; under &quot;severities&quot; in .propscope.json.</source>
        <translation>%1。各検出項目に変更すべき内容が示されます。チェックの一覧はマニュアルの docs/checks.md にあります。ソース内で個別に許容するには、その行の上に `// propscope: ignore(%2)` を記述します。すべてオフにするには、.propscope.json の &quot;severities&quot; で &quot;%2&quot; を &quot;off&quot; に設定します。</translation>
    </message>
</context>
<context>
    <name>sarif-severity</name>
    <message>
        <source>The build fails, or a file could not be read.</source>
        <translation>ビルドに失敗するか、ファイルを読み込めませんでした。</translation>
    </message>
    <message>
        <source>It may build, but does not do what it appears to.</source>
        <translation>ビルドできたとしても、見た目どおりには動作しません。</translation>
    </message>
    <message>
        <source>It is worth a look, and never fails a run.</source>
        <translation>確認する価値はありますが、実行結果が失敗になることはありません。</translation>
    </message>
</context>
<context>
    <name>save-config-allowed</name>
    <message>
        <source>[SectionsToSave] allows this section.</source>
        <translation>[SectionsToSave] でこのセクションが許可されています。</translation>
    </message>
</context>
<context>
    <name>save-config-engine-list</name>
    <message>
        <source>From UE 5.4 that file keeps only the sections under [SectionsToSave]. See the engine&apos;s Base%1.ini.</source>
        <translation>UE 5.4 以降、そのファイルには [SectionsToSave] にあるセクションのみが保存されます。エンジンの Base%1.ini を参照してください。</translation>
    </message>
</context>
<context>
    <name>save-config-exempt</name>
    <message>
        <source>%1.ini keeps every section.</source>
        <translation>%1.ini にはすべてのセクションが保存されます。</translation>
    </message>
</context>
<context>
    <name>save-config-not-allowed</name>
    <message>
        <source>From UE 5.4, SaveConfig() writes only the sections that [SectionsToSave] allows. To allow this one, add +Section=%2 under that heading in %1.</source>
        <translation>UE 5.4 以降、SaveConfig() は [SectionsToSave] で許可されたセクションのみを書き込みます。このセクションを許可するには、%1 のその見出しの下に +Section=%2 を追加してください。</translation>
    </message>
</context>
<context>
    <name>save-config-target</name>
    <message>
        <source>SaveConfig() writes to Saved/Config/&lt;Platform&gt;/%1.ini, even with DefaultConfig. On that machine it then wins over the project&apos;s files.</source>
        <translation>SaveConfig() は、DefaultConfig があっても Saved/Config/&lt;Platform&gt;/%1.ini に書き込みます。そのマシンでは、以降プロジェクトのファイルより優先されます。</translation>
    </message>
</context>
<context>
    <name>saveConfig</name>
    <message>
        <source>Does SaveConfig() keep it?</source>
        <translation>SaveConfig() で保存されるか</translation>
    </message>
</context>
<context>
    <name>savegame-empty-struct</name>
    <message>
        <source>%1 has SaveGame, but no member of %2 has it, so a SaveGame archive stores none of its values. Add SaveGame to the members to keep.</source>
        <translation>%1 には SaveGame がありますが、%2 のどのメンバーにもないため、SaveGame アーカイブには値が保存されません。保持するメンバーに SaveGame を追加してください。</translation>
    </message>
    <message>
        <source>SaveGame on a struct with no SaveGame member</source>
        <translation>SaveGame メンバーがない構造体の SaveGame</translation>
    </message>
</context>
<context>
    <name>savegame-unreachable</name>
    <message>
        <source>%1 has SaveGame, but %2 keeps it out of a saved game. Remove one of the two.</source>
        <translation>%1 には SaveGame がありますが、%2 によってセーブデータから除外されます。どちらかを削除してください。</translation>
    </message>
    <message>
        <source>%1 has SaveGame, but no property that holds %2 has it, so a SaveGame archive never gets there. Add SaveGame to %3::%4.</source>
        <translation>%1 には SaveGame がありますが、%2 を保持するどのプロパティにもないため、SaveGame アーカイブはそこまで到達しません。%3::%4 に SaveGame を追加してください。</translation>
    </message>
    <message>
        <source>SaveGame that no archive reaches</source>
        <translation>アーカイブが到達しない SaveGame</translation>
    </message>
</context>
<context>
    <name>saving</name>
    <message>
        <source>Where the editor saves it</source>
        <translation>エディタでの保存先</translation>
    </message>
</context>
<context>
    <name>scene-bad-value</name>
    <message>
        <source>%1: the value on line %2 is not valid JSON. NaN and infinity are not allowed, and text needs double quotes.</source>
        <translation>%1: %2 行目の値は有効な JSON ではありません。NaN と無限大は使用できず、テキストには二重引用符が必要です。</translation>
    </message>
</context>
<context>
    <name>scene-bad-version</name>
    <message>
        <source>version: there is no scene version %1.</source>
        <translation>version: シーンのバージョン %1 は存在しません。</translation>
    </message>
</context>
<context>
    <name>scene-syntax</name>
    <message>
        <source>Not valid JSON on line %1: %2.</source>
        <translation>%1 行目が有効な JSON ではありません: %2。</translation>
    </message>
</context>
<context>
    <name>scene-syntax-near</name>
    <message>
        <source>Not valid JSON on line %1, at or after %2: %3.</source>
        <translation>%1 行目の %2 以降が有効な JSON ではありません: %3。</translation>
    </message>
</context>
<context>
    <name>scene-too-large</name>
    <message>
        <source>A scene may have at most %1 MB.</source>
        <translation>シーンのサイズは最大 %1 MB です。</translation>
    </message>
</context>
<context>
    <name>scene-too-new</name>
    <message>
        <source>version: the scene has version %1, and this Propscope reads up to %2. Update Propscope.</source>
        <translation>version: シーンのバージョンは %1 ですが、この Propscope が読み込めるのは %2 までです。Propscope を更新してください。</translation>
    </message>
</context>
<context>
    <name>section</name>
    <message>
        <source>Section</source>
        <translation>セクション</translation>
    </message>
</context>
<context>
    <name>selectable</name>
    <message>
        <source>%1 is a hard object reference that Blueprints can see, so it can be selected in My Blueprint.</source>
        <translation>%1 はブループリントに公開されたハードオブジェクト参照のため、マイブループリントで選択できます。</translation>
    </message>
</context>
<context>
    <name>sequencer-version</name>
    <message>
        <source>The rule was read in the source of UE 4.18, 4.25, 5.0, 5.1 and 5.3 to 5.6. For %1 it is inferred from those.</source>
        <translation>このルールは UE 4.18、4.25、5.0、5.1、5.3～5.6 のソースで確認したものです。%1 についてはそれらから推定しています。</translation>
    </message>
</context>
<context>
    <name>serialize-may-carry</name>
    <message>
        <source>%1 is not copied as a property, but %2::Serialize may carry it over while the C++ class stays the same. Read that function.</source>
        <translation>%1 はプロパティとしてはコピーされませんが、C++ クラスが同じであれば %2::Serialize が引き継ぐ可能性があります。その関数を確認してください。</translation>
    </message>
</context>
<context>
    <name>serialize-may-write</name>
    <message>
        <source>The engine&apos;s filters skip it, but %2::Serialize passes the archive on to code that may write %1. Read that function.</source>
        <translation>エンジンのフィルタではスキップされますが、%2::Serialize がアーカイブを渡す先のコードが %1 を書き込む可能性があります。その関数を確認してください。</translation>
    </message>
    <message>
        <source>The engine&apos;s filters skip it, but %2::Serialize names %1 and may write it by hand. Read that line.</source>
        <translation>エンジンのフィルタではスキップされますが、%2::Serialize が %1 を参照しており、独自に書き込む可能性があります。その行を確認してください。</translation>
    </message>
</context>
<context>
    <name>serialize-skips-super</name>
    <message>
        <source>%1::Serialize does not call Super::Serialize, which is what writes the properties. Read that function.</source>
        <translation>%1::Serialize は、プロパティを書き込む Super::Serialize を呼び出していません。その関数を確認してください。</translation>
    </message>
</context>
<context>
    <name>serialize-unread</name>
    <message>
        <source>The engine&apos;s filters skip it, but %2 overrides Serialize, whose body was not read. Open the whole project, with its .cpp files.</source>
        <translation>エンジンのフィルタではスキップされますが、%2 は Serialize をオーバーライドしており、その本体は読み込まれていません。.cpp ファイルを含むプロジェクト全体を開いてください。</translation>
    </message>
</context>
<context>
    <name>serialized-by-hand</name>
    <message>
        <source>The engine&apos;s filters skip %1, but %2::Serialize writes it by hand.</source>
        <translation>%1 はエンジンのフィルタではスキップされますが、%2::Serialize が独自に書き込みます。</translation>
    </message>
</context>
<context>
    <name>server-only-actor</name>
    <message>
        <source>%1 exists only on the server. Keep the value in the game state, a player state or a pawn.</source>
        <translation>%1 はサーバーにのみ存在します。値はゲームステート、プレイヤーステート、またはポーンに持たせてください。</translation>
    </message>
</context>
<context>
    <name>set-by-code</name>
    <message>
        <source>%1 is not editable, so code probably works it out and would overwrite the keys. If so, key the setting that it comes from.</source>
        <translation>%1 は編集できないため、おそらくコードで計算されており、キーの値は上書きされます。その場合は、計算元の設定にキーを設定してください。</translation>
    </message>
</context>
<context>
    <name>set-by-engine</name>
    <message>
        <source>The engine sets %1 before it binds.</source>
        <translation>エンジンはバインドの前に %1 を設定します。</translation>
    </message>
</context>
<context>
    <name>set-here</name>
    <message>
        <source>It is set here.</source>
        <translation>ここで設定されています。</translation>
    </message>
</context>
<context>
    <name>set-in-constructor</name>
    <message>
        <source>%1 is set in the constructor, which is in time.</source>
        <translation>%1 はコンストラクタで設定されるため、バインドに間に合います。</translation>
    </message>
</context>
<context>
    <name>set-late-or-unseen</name>
    <message>
        <source>%2 sets %1 after binding, which is too late, unless a method that the constructor calls sets it first. Read those.</source>
        <translation>%2 はバインド後に %1 を設定するため、コンストラクタから呼ばれるメソッドが先に設定していない限り間に合いません。それらのメソッドを確認してください。</translation>
    </message>
</context>
<context>
    <name>set-on-create-widget</name>
    <message>
        <source>%1 is exposed on spawn, but Create Widget assigns its pins after Initialize: too late.</source>
        <translation>%1 はスポーン時に公開されていますが、Create Widget は Initialize の後でピンの値を代入するため、間に合いません。</translation>
    </message>
</context>
<context>
    <name>set-on-spawn</name>
    <message>
        <source>%1 is exposed on spawn, and a value passed there is in time.</source>
        <translation>%1 はスポーン時に公開されており、そこで渡した値はバインドに間に合います。</translation>
    </message>
</context>
<context>
    <name>set-too-late</name>
    <message>
        <source>%1 is first set in %2, after binding. A null variable is skipped silently and never tried again.</source>
        <translation>%1 が最初に設定されるのは、バインド後の %2 です。null の変数は警告なしにスキップされ、再試行されません。</translation>
    </message>
</context>
<context>
    <name>set-unseen</name>
    <message>
        <source>No assignment of %1 was seen. It is read once, at binding, and skipped silently if it is null then: check that it is set by that moment.</source>
        <translation>%1 への代入は確認できませんでした。バインド時に一度だけ読み取られ、その時点で null なら警告なしにスキップされます。それまでに設定されることを確認してください。</translation>
    </message>
</context>
<context>
    <name>settable</name>
    <message>
        <source>Graphs can set %1</source>
        <translation>%1 はグラフから設定できます</translation>
    </message>
</context>
<context>
    <name>setter-call-in-editor</name>
    <message>
        <source>In the editor&apos;s preview, a Blueprint function may need Call In Editor.</source>
        <translation>エディタのプレビューでは、ブループリント関数に [エディタで呼び出す] が必要な場合があります。</translation>
    </message>
</context>
<context>
    <name>setter-captures-member</name>
    <message>
        <source>Sequencer looks up a struct member&apos;s setter by the member&apos;s name, so animating %1 calls %2::%3, which was written for something else, and leaves the member unchanged. Rename one of the two.</source>
        <translation>シーケンサーは構造体メンバーのセッターをメンバー名で検索するため、%1 をアニメートすると別の目的の %2::%3 が呼び出され、メンバーは変化しません。どちらかの名前を変更してください。</translation>
    </message>
    <message>
        <source>Animating %1 calls %2::%3 instead of writing the member. If that function does not store %1, rename one of the two.</source>
        <translation>%1 をアニメートすると、メンバーに書き込む代わりに %2::%3 が呼び出されます。その関数が %1 を格納しない場合は、どちらかの名前を変更してください。</translation>
    </message>
    <message>
        <source>An unrelated setter that captures a struct member</source>
        <translation>構造体メンバーの値を横取りする無関係なセッター</translation>
    </message>
    <message>
        <source>A struct member is looked up by its own name, so %1 gets the value whether or not it was written for %2.</source>
        <translation>構造体メンバーはそれ自身の名前で検索されるため、%1 は %2 用に書かれたものかどうかにかかわらず値を受け取ります。</translation>
    </message>
</context>
<context>
    <name>setter-deprecated</name>
    <message>
        <source>%1::%2 is marked DeprecatedFunction, so it does not count.</source>
        <translation>%1::%2 には DeprecatedFunction が付いているため、対象になりません。</translation>
    </message>
</context>
<context>
    <name>setter-extra-parameters</name>
    <message>
        <source>%1 has further parameters, which this version fills with whatever lies behind the value.</source>
        <translation>%1 には余分なパラメータがあり、このバージョンでは値の後ろのメモリ内容がそのまま渡されます。</translation>
    </message>
    <message>
        <source>The further parameters of %1 are default-initialised; its C++ default arguments are not used.</source>
        <translation>%1 の余分なパラメータはデフォルト初期化されます。C++ のデフォルト引数は使われません。</translation>
    </message>
</context>
<context>
    <name>setter-gets-element</name>
    <message>
        <source>Playback hands %1 one element, not the array that it expects. Rename that function.</source>
        <translation>再生時に %1 に渡されるのは、想定している配列ではなく 1 つの要素です。その関数の名前を変更してください。</translation>
    </message>
</context>
<context>
    <name>setter-hidden</name>
    <message>
        <source>%1 lists %2 in HideFunctions, which blocks the property whether or not that function exists.</source>
        <translation>%1 の HideFunctions に %2 があるため、その関数の有無にかかわらずプロパティがブロックされます。</translation>
    </message>
    <message>
        <source>%1 lists %2 in HideFunctions, which in this version beats Interp.</source>
        <translation>%1 の HideFunctions に %2 があり、このバージョンでは Interp より優先されます。</translation>
    </message>
</context>
<context>
    <name>setter-in-the-way</name>
    <message>
        <source>Playback would hand the value to %1::%2, which was written for something else. Rename it or %3 first.</source>
        <translation>再生時に、別の目的で書かれた %1::%2 に値が渡されてしまいます。先にその関数か %3 の名前を変更してください。</translation>
    </message>
</context>
<context>
    <name>setter-no-parameters</name>
    <message>
        <source>%1 takes no parameter, so playback ignores it and writes the value directly, telling nobody. Give it one of type %2.</source>
        <translation>%1 はパラメータを取らないため再生時に無視され、値は通知なしで直接書き込まれます。%2 型のパラメータを 1 つ追加してください。</translation>
    </message>
</context>
<context>
    <name>setter-not-reflected</name>
    <message>
        <source>%1::%2 is a plain method. Only a UFUNCTION counts.</source>
        <translation>%1::%2 は通常のメソッドです。対象になるのは UFUNCTION のみです。</translation>
    </message>
</context>
<context>
    <name>setter-not-ufunction</name>
    <message>
        <source>%1::%2 is not a UFUNCTION, so Sequencer never calls it and writes %3 directly. Put UFUNCTION() before %2.</source>
        <translation>%1::%2 は UFUNCTION ではないため、シーケンサーは呼び出さずに %3 を直接書き込みます。%2 の前に UFUNCTION() を付けてください。</translation>
    </message>
    <message>
        <source>A setter that is no UFUNCTION</source>
        <translation>UFUNCTION でないセッター</translation>
    </message>
</context>
<context>
    <name>setter-parameters</name>
    <message>
        <source>%1 takes no parameter, so Sequencer cannot pass it the value of %2. Give it one parameter of type %3.</source>
        <translation>%1 はパラメータを取らないため、シーケンサーは %2 の値を渡せません。%3 型のパラメータを 1 つ追加してください。</translation>
    </message>
    <message>
        <source>%1 does not take the type of %2, so playback cannot set the value through it. Make its parameter %3, or rename it.</source>
        <translation>%1 は %2 の型を受け取らないため、再生時にこの関数で値を設定できません。パラメータを %3 にするか、関数名を変更してください。</translation>
    </message>
    <message>
        <source>%1 takes more than the value of %2, and Sequencer ignores C++ default arguments. Leave it one parameter of type %3.</source>
        <translation>%1 は %2 の値以外のパラメータも取りますが、シーケンサーは C++ のデフォルト引数を無視します。%3 型のパラメータ 1 つだけにしてください。</translation>
    </message>
    <message>
        <source>A setter with the wrong parameters</source>
        <translation>パラメータが不適切なセッター</translation>
    </message>
    <message>
        <source>Playback hands %1 one element of %2, not the array that it expects. Rename that function.</source>
        <translation>再生時に %1 に渡されるのは、想定している配列ではなく %2 の 1 つの要素です。その関数の名前を変更してください。</translation>
    </message>
</context>
<context>
    <name>setter-unchecked</name>
    <message>
        <source>%1 takes no parameter, and playback calls it all the same: the value is never stored.</source>
        <translation>%1 にはパラメータがありませんが、再生時にはそのまま呼び出されるため、値は格納されません。</translation>
    </message>
</context>
<context>
    <name>setter-wrong-type</name>
    <message>
        <source>%1 takes %2, not %3. The engine does not check, and passes it the raw bytes.</source>
        <translation>%1 が受け取るのは %3 ではなく %2 です。エンジンは型を確認せず、生のバイト列を渡します。</translation>
    </message>
    <message>
        <source>%1 takes %2, not %3. It gets the raw bytes or, if the sizes differ, an ensure is raised and nothing is set.</source>
        <translation>%1 が受け取るのは %3 ではなく %2 です。生のバイト列が渡されるか、サイズが異なる場合は ensure が発生して何も設定されません。</translation>
    </message>
</context>
<context>
    <name>several-names</name>
    <message>
        <source>Several names in one UPROPERTY</source>
        <translation>1 つの UPROPERTY に複数の名前</translation>
    </message>
    <message>
        <source>UnrealHeaderTool allows one name in a UPROPERTY. %1 and the names after it were each given its specifiers.</source>
        <translation>UnrealHeaderTool は 1 つの UPROPERTY に名前を 1 つしか許可しません。%1 とそれ以降の名前には、それぞれ同じ指定子を適用しました。</translation>
    </message>
</context>
<context>
    <name>several-projects</name>
    <message>
        <source>%1 projects were read as one, under the name and engine version of %2. Open one alone: %3.</source>
        <translation>%1 個のプロジェクトを、%2 の名前とエンジンバージョンで 1 つとして読み込みました。1 つだけを開いてください: %3。</translation>
    </message>
</context>
<context>
    <name>shared-asset</name>
    <message>
        <source>All users of a data asset share it, and in the editor a written value stays. Better let the actor read the keyed property in its place.</source>
        <translation>データアセットはすべての使用元で共有され、エディタでは書き込んだ値が残ります。代わりに、キーを設定したプロパティをアクタが読み取るようにすることをお勧めします。</translation>
    </message>
</context>
<context>
    <name>short-type-name</name>
    <message>
        <source>%1 holds &quot;%2&quot;, which is not the path of a type, so the editor finds nothing there. Write &quot;%3&quot;.</source>
        <translation>%1 の &quot;%2&quot; は型のパスではないため、エディタは何も見つけられません。&quot;%3&quot; と記述してください。</translation>
    </message>
    <message>
        <source>%1 holds the short name &quot;%2&quot;. Since UE 5.1 the editor wants a path, and warns of this one when it starts. Write &quot;%3&quot;.</source>
        <translation>%1 に短い名前 &quot;%2&quot; が指定されています。UE 5.1 以降のエディタはパスを必要とし、起動時に警告を出します。&quot;%3&quot; と記述してください。</translation>
    </message>
    <message>
        <source>A short or malformed type name in metadata</source>
        <translation>メタデータ内の短い型名または不正な型名</translation>
    </message>
</context>
<context>
    <name>show-inherited</name>
    <message>
        <source>My Blueprint lists a C++ variable only while Show Inherited Variables is on.</source>
        <translation>マイブループリントに C++ の変数が表示されるのは、[継承した変数を表示] がオンの間だけです。</translation>
    </message>
</context>
<context>
    <name>skeleton-not-found</name>
    <message>
        <source>The bones of %1 are in its Skeleton, %2, which was not found in the project.</source>
        <translation>%1 のボーンはスケルトン %2 にありますが、そのスケルトンがプロジェクト内に見つかりません。</translation>
    </message>
</context>
<context>
    <name>socket-branch</name>
    <message>
        <source>LocationType is SocketTransform, so only SourceComponent and SourceSocketName are read.</source>
        <translation>LocationType が SocketTransform のため、SourceComponent と SourceSocketName だけが読み取られます。</translation>
    </message>
</context>
<context>
    <name>socket-link</name>
    <message>
        <source>The offset of the socket %1 is applied to its bone.</source>
        <translation>ソケット %1 のオフセットがそのボーンに適用されます。</translation>
    </message>
</context>
<context>
    <name>socket-over-bone</name>
    <message>
        <source>A bone is called %1 too; the socket wins.</source>
        <translation>%1 という名前のボーンもありますが、ソケットが優先されます。</translation>
    </message>
</context>
<context>
    <name>spawn-instanced</name>
    <message>
        <source>%1 is %2 and holds an instanced reference or a delegate, which is not copied from a template.</source>
        <translation>%1 は %2 で、インスタンス化された参照またはデリゲートを含むため、テンプレートからコピーされません。</translation>
    </message>
</context>
<context>
    <name>special-track</name>
    <message>
        <source>The Transform track animates %1: add it with + on the track of the actor or component.</source>
        <translation>%1 はトランスフォームトラックでアニメートします。アクタまたはコンポーネントのトラックの [+] から追加してください。</translation>
    </message>
    <message>
        <source>The component&apos;s Visibility track animates %1. It calls SetHiddenInGame and SetVisibility.</source>
        <translation>%1 はコンポーネントの可視性トラックでアニメートします。SetHiddenInGame と SetVisibility が呼び出されます。</translation>
    </message>
    <message>
        <source>To change %1 over time, add an Attach track to the actor.</source>
        <translation>%1 を時間とともに変更するには、アクタにアタッチトラックを追加してください。</translation>
    </message>
    <message>
        <source>The actor&apos;s Visibility track, Actor Hidden In Game, animates %1. A ticked key means visible, and playback calls SetActorHiddenInGame.</source>
        <translation>%1 はアクタの可視性トラック (Actor Hidden In Game) でアニメートします。チェックされたキーは表示を意味し、再生時に SetActorHiddenInGame が呼び出されます。</translation>
    </message>
    <message>
        <source>The component&apos;s material tracks animate %1: one kind switches a slot&apos;s material, and another keys its parameters.</source>
        <translation>%1 はコンポーネントのマテリアルトラックでアニメートします。スロットのマテリアルを切り替えるものと、パラメータにキーを設定するものがあります。</translation>
    </message>
    <message>
        <source>To change %1 over time, add the component&apos;s Custom Primitive Data track, which UE 5.6 has.</source>
        <translation>%1 を時間とともに変更するには、コンポーネントのカスタムプリミティブデータトラック (UE 5.6 で利用可能) を追加してください。</translation>
    </message>
    <message>
        <source>To play an animation in place of %1, add an Animation track to the component.</source>
        <translation>%1 の代わりにアニメーションを再生するには、コンポーネントにアニメーショントラックを追加してください。</translation>
    </message>
</context>
<context>
    <name>stale-redirect</name>
    <message>
        <source>This redirect leads to %1, which was renamed again. Redirects do not chain, so make its NewName %2.</source>
        <translation>このリダイレクト先の %1 は、さらに名前が変更されています。リダイレクトは連鎖しないため、NewName を %2 にしてください。</translation>
    </message>
    <message>
        <source>This redirect leads to %1, which does not exist, so what is stored as %2 is lost. Correct its NewName, or delete the line.</source>
        <translation>このリダイレクト先の %1 は存在しないため、%2 として保存されたデータは失われます。NewName を修正するか、行を削除してください。</translation>
    </message>
    <message>
        <source>%1 has a property %2 again, and this redirect can divert its stored values to %3. Resave the old assets and delete the line.</source>
        <translation>%1 に再びプロパティ %2 があり、このリダイレクトによってその保存値が %3 に振り向けられることがあります。古いアセットを再保存して、行を削除してください。</translation>
    </message>
    <message>
        <source>A redirect to something that does not exist, or from a name in use</source>
        <translation>存在しない対象へのリダイレクト、または使用中の名前からのリダイレクト</translation>
    </message>
</context>
<context>
    <name>starts-replicating</name>
    <message>
        <source>%1 turns replication on.</source>
        <translation>%1 がレプリケーションを有効にします。</translation>
    </message>
</context>
<context>
    <name>static-array</name>
    <message>
        <source>A static array is judged once, as one value, and only its first element animates.</source>
        <translation>静的配列は 1 つの値として一度だけ判定され、最初の要素のみがアニメートされます。</translation>
    </message>
</context>
<context>
    <name>static-socket-link</name>
    <message>
        <source>The socket %1 has no bone, as on a static mesh, so its offset is applied to the component.</source>
        <translation>ソケット %1 にはスタティックメッシュの場合のようにボーンがないため、オフセットはコンポーネントに適用されます。</translation>
    </message>
</context>
<context>
    <name>stock-assumptions</name>
    <message>
        <source>Judged from the built-in facts of UE %1. The engine animates a few more properties through accessors of its own, and an installed engine&apos;s headers may differ.</source>
        <translation>UE %1 の組み込み情報に基づく判定です。エンジンは独自のアクセサでほかにもいくつかのプロパティをアニメートします。また、インストール済みエンジンのヘッダーとは異なる場合があります。</translation>
    </message>
</context>
<context>
    <name>stock-delegates</name>
    <message>
        <source>%1 offers: %2.</source>
        <translation>%1 で使えるイベント: %2。</translation>
    </message>
</context>
<context>
    <name>stock-details</name>
    <message>
        <source>The built-in engine facts have no categories or EditConditions, so these are taken to hide nothing. An installed engine&apos;s headers settle that.</source>
        <translation>組み込みのエンジン情報にはカテゴリや EditCondition がないため、これらによる非表示はないものと見なします。インストール済みエンジンのヘッダーがあれば確定できます。</translation>
    </message>
</context>
<context>
    <name>stock-route</name>
    <message>
        <source>%1 belongs to the engine, so leave it as it is. Key an Interp property of your own actor or subclass, whose setter passes the value on.</source>
        <translation>%1 はエンジンに属するため、変更しないでください。独自のアクタまたはサブクラスの Interp プロパティにキーを設定し、そのセッターで値を渡します。</translation>
    </message>
</context>
<context>
    <name>stock-subobject</name>
    <message>
        <source>%1 is a default subobject of the engine&apos;s class, which is in time.</source>
        <translation>%1 はエンジンクラスのデフォルトサブオブジェクトなので、間に合います。</translation>
    </message>
</context>
<context>
    <name>stray-brace</name>
    <message>
        <source>This brace ends %1 before its last members. It was ignored.</source>
        <translation>この中かっこは、最後のメンバーより前で %1 を閉じています。無視しました。</translation>
    </message>
</context>
<context>
    <name>stream-rewound</name>
    <message>
        <source>%1 is a random stream, which construction rewinds to its initial seed.</source>
        <translation>%1 はランダムストリームのため、コンストラクションで初期シードに巻き戻されます。</translation>
    </message>
</context>
<context>
    <name>struct-alone</name>
    <message>
        <source>This is the member by itself. The property that holds the struct has to pass too.</source>
        <translation>これはメンバー単独での判定です。構造体を保持するプロパティも条件を満たす必要があります。</translation>
    </message>
</context>
<context>
    <name>struct-delegate</name>
    <message>
        <source>%1 is a struct member. Only a class&apos;s own delegates get Events buttons.</source>
        <translation>%1 は構造体メンバーです。イベントボタンが表示されるのは、クラス自身のデリゲートのみです。</translation>
    </message>
</context>
<context>
    <name>struct-entered</name>
    <message>
        <source>Sequencer looks inside %1, which needs no flag for that. The member must pass by itself.</source>
        <translation>シーケンサーは %1 の内部を調べます。そのためのフラグは不要ですが、メンバー自体が条件を満たす必要があります。</translation>
    </message>
</context>
<context>
    <name>struct-has-no-setter</name>
    <message>
        <source>A struct has no setter. On a class that holds %1 and has a function %2, the answer can be yes.</source>
        <translation>構造体にはセッターがありません。%1 を保持し、関数 %2 を持つクラスでは、判定が「はい」になることがあります。</translation>
    </message>
</context>
<context>
    <name>struct-held</name>
    <message>
        <source>A struct is keyed through its holder, such as %1::%2.</source>
        <translation>構造体には、%1::%2 などの保持元を通じてキーを設定します。</translation>
    </message>
</context>
<context>
    <name>struct-held-out-of-reach</name>
    <message>
        <source>A struct is keyed through its holder, and Sequencer reaches none of those of %1, such as %2::%3. No specifier on the member changes that.</source>
        <translation>構造体には保持元を通じてキーを設定しますが、シーケンサーは %2::%3 など %1 のどの保持元にも到達できません。メンバーにどの指定子を付けても変わりません。</translation>
    </message>
</context>
<context>
    <name>struct-member-events</name>
    <message>
        <source>%1 is a struct member. Only a class&apos;s own variables get Events buttons.</source>
        <translation>%1 は構造体メンバーです。イベントボタンが表示されるのは、クラス自身の変数のみです。</translation>
    </message>
</context>
<context>
    <name>struct-needs-holder</name>
    <message>
        <source>Interp on %1 helps only once a class holds the struct. If the struct is passed to functions or stored in an FInstancedStruct, key a property of your actor whose setter passes the value on.</source>
        <translation>%1 の Interp は、クラスがその構造体を保持して初めて有効になります。構造体を関数に渡したり FInstancedStruct に格納したりする場合は、アクタのプロパティにキーを設定し、そのセッターで値を渡してください。</translation>
    </message>
</context>
<context>
    <name>struct-not-blueprint-type</name>
    <message>
        <source>%1 is visible to Blueprints but its struct is not, so UnrealHeaderTool rejects it. Declare %2 with USTRUCT(BlueprintType).</source>
        <translation>%1 はブループリントに公開されていますが、その構造体は公開されていないため、UnrealHeaderTool でエラーになります。%2 を USTRUCT(BlueprintType) で宣言してください。</translation>
    </message>
    <message>
        <source>A Blueprint-visible member of a struct without BlueprintType</source>
        <translation>BlueprintType でない構造体のメンバーをブループリントに公開</translation>
    </message>
</context>
<context>
    <name>struct-not-held</name>
    <message>
        <source>A struct is keyed through its holder, and no class here has a %1 yet. Give an actor or a component a property of that type.</source>
        <translation>構造体には保持元を通じてキーを設定しますが、%1 を持つクラスはまだありません。アクタまたはコンポーネントにその型のプロパティを追加してください。</translation>
    </message>
</context>
<context>
    <name>subclass-setter</name>
    <message>
        <source>%1 has no setter, but on a %2 playback calls %2::%3.</source>
        <translation>%1 にセッターはありませんが、%2 では再生時に %2::%3 が呼び出されます。</translation>
    </message>
</context>
<context>
    <name>subobject-not-sent</name>
    <message>
        <source>Send it from an override of ReplicateSubobjects</source>
        <translation>ReplicateSubobjects のオーバーライドから送信してください</translation>
    </message>
    <message>
        <source>Call AddReplicatedSubObject for it, with bReplicateUsingRegisteredSubObjectList on</source>
        <translation>bReplicateUsingRegisteredSubObjectList をオンにして AddReplicatedSubObject を呼び出してください</translation>
    </message>
    <message>
        <source>%1 is replicated, but the object that %2 makes for it is never sent, so clients get null. %3; its class must return true from IsSupportedForNetworking.</source>
        <translation>%1 はレプリケートされますが、%2 が作成するオブジェクトは送信されないため、クライアントでは null になります。%3。そのクラスの IsSupportedForNetworking は true を返す必要があります。</translation>
    </message>
    <message>
        <source>The object is made here.</source>
        <translation>オブジェクトはここで作成されます。</translation>
    </message>
    <message>
        <source>A replicated pointer to an object that is never sent</source>
        <translation>送信されないオブジェクトを指す、レプリケート対象のポインタ</translation>
    </message>
</context>
<context>
    <name>survival-version</name>
    <message>
        <source>The filters were read in the source of UE 5.6, and are taken to be the same in %1.</source>
        <translation>フィルタは UE 5.6 のソースで確認したもので、%1 でも同じとみなしています。</translation>
    </message>
    <message>
        <source>These rules were read in the source of UE 5.0 to 5.6, and are taken to be the same in %1.</source>
        <translation>これらのルールは UE 5.0～5.6 のソースで確認したもので、%1 でも同じと見なします。</translation>
    </message>
</context>
<context>
    <name>survives</name>
    <message>
        <source>%1 survives %2</source>
        <translation>%1 は「%2」で保持されます</translation>
    </message>
</context>
<context>
    <name>symlink-loop</name>
    <message>
        <source>This link leads to a folder that holds it. The loop was not followed.</source>
        <translation>このリンクは自身を含むフォルダを指しています。ループはたどりませんでした。</translation>
    </message>
    <message>
        <source>This link leads to a folder that was already searched, so it was not followed.</source>
        <translation>このリンクは検索済みのフォルダを指しているため、たどりませんでした。</translation>
    </message>
</context>
<context>
    <name>target-is-actor</name>
    <message>
        <source>Points at the source actor</source>
        <translation>ソースアクタを指します</translation>
    </message>
</context>
<context>
    <name>target-is-bone</name>
    <message>
        <source>Points at the bone %1</source>
        <translation>ボーン %1 を指します</translation>
    </message>
</context>
<context>
    <name>target-is-component</name>
    <message>
        <source>Points at the component itself</source>
        <translation>コンポーネント自体を指します</translation>
    </message>
</context>
<context>
    <name>target-is-literal</name>
    <message>
        <source>Points at the literal transform</source>
        <translation>リテラルのトランスフォームを指します</translation>
    </message>
</context>
<context>
    <name>target-is-origin</name>
    <message>
        <source>Points at the world origin: %1 is null</source>
        <translation>ワールド原点を指します: %1 が null です</translation>
    </message>
</context>
<context>
    <name>target-is-socket</name>
    <message>
        <source>Points at the socket %1</source>
        <translation>ソケット %1 を指します</translation>
    </message>
</context>
<context>
    <name>target-lacks-bone</name>
    <message>
        <source>Points at the component: the bone %1 is missing</source>
        <translation>コンポーネントを指します: ボーン %1 がありません</translation>
    </message>
</context>
<context>
    <name>target-lacks-socket</name>
    <message>
        <source>Points at the component: nothing is called %1</source>
        <translation>コンポーネントを指します: %1 という名前のものがありません</translation>
    </message>
</context>
<context>
    <name>text-deprecated</name>
    <message>
        <source>%1 is deprecated, and ShouldPort leaves that out of text.</source>
        <translation>%1 は非推奨のため、ShouldPort はテキストから除外します。</translation>
    </message>
</context>
<context>
    <name>text-duplicate-transient</name>
    <message>
        <source>%1 is DuplicateTransient, and ShouldPort leaves that out of a copy.</source>
        <translation>%1 は DuplicateTransient のため、ShouldPort はコピーから除外します。</translation>
    </message>
</context>
<context>
    <name>text-export-transient</name>
    <message>
        <source>%1 is TextExportTransient, and ShouldPort leaves that out of a copy.</source>
        <translation>%1 は TextExportTransient のため、ShouldPort はコピーから除外します。</translation>
    </message>
</context>
<context>
    <name>text-non-pie</name>
    <message>
        <source>%1 is NonPIEDuplicateTransient, and ShouldPort leaves that out of all ordinary text.</source>
        <translation>%1 は NonPIEDuplicateTransient のため、ShouldPort は通常のテキストすべてから除外します。</translation>
    </message>
</context>
<context>
    <name>text-track-plugin</name>
    <message>
        <source>FText has a track if the project enables the plugin MovieSceneTextTrack, and no .uproject says whether it does. Look in Edit &gt; Plugins.</source>
        <translation>FText のトラックはプロジェクトでプラグイン MovieSceneTextTrack が有効な場合に使えますが、それを示す .uproject がありません。[編集] &gt; [プラグイン] で確認してください。</translation>
    </message>
    <message>
        <source>FText has a track, since the project enables the plugin MovieSceneTextTrack.</source>
        <translation>プロジェクトでプラグイン MovieSceneTextTrack が有効なため、FText のトラックを使えます。</translation>
    </message>
    <message>
        <source>FText has a track only with the plugin MovieSceneTextTrack, which the project does not enable. Tick it in Edit &gt; Plugins, and restart the editor.</source>
        <translation>FText のトラックにはプラグイン MovieSceneTextTrack が必要ですが、プロジェクトで有効になっていません。[編集] &gt; [プラグイン] でチェックして、エディタを再起動してください。</translation>
    </message>
</context>
<context>
    <name>text-transient</name>
    <message>
        <source>%1 is Transient, and ShouldPort leaves that out of text.</source>
        <translation>%1 は Transient のため、ShouldPort はテキストから除外します。</translation>
    </message>
</context>
<context>
    <name>the-class</name>
    <message>
        <source>The class</source>
        <translation>クラス</translation>
    </message>
</context>
<context>
    <name>the-ini-line</name>
    <message>
        <source>The line that is not loaded</source>
        <translation>ロードされない行</translation>
    </message>
</context>
<context>
    <name>the-later-redirect</name>
    <message>
        <source>The later redirect</source>
        <translation>後続のリダイレクト</translation>
    </message>
</context>
<context>
    <name>the-property</name>
    <message>
        <source>The property</source>
        <translation>プロパティ</translation>
    </message>
</context>
<context>
    <name>the-redirect</name>
    <message>
        <source>The redirect</source>
        <translation>リダイレクト</translation>
    </message>
</context>
<context>
    <name>tied</name>
    <message>
        <source>%1 makes the Blueprints of %2 with that class.</source>
        <translation>%1 は %2 のブループリントをそのクラスで作成します。</translation>
    </message>
</context>
<context>
    <name>too-few-arguments</name>
    <message>
        <source>An argument is missing. Usage: propscope-cli %1</source>
        <translation>引数が足りません。使い方: propscope-cli %1</translation>
    </message>
</context>
<context>
    <name>too-many-arguments</name>
    <message>
        <source>There are too many arguments. Usage: propscope-cli %1</source>
        <translation>引数が多すぎます。使い方: propscope-cli %1</translation>
    </message>
</context>
<context>
    <name>too-many-holders</name>
    <message>
        <source>%1 has over %2 holders, and no more are searched. Ask about the member through the class that holds it.</source>
        <translation>%1 の保持元は %2 個を超えており、それ以上は検索されません。保持しているクラスを通じてメンバーを調べてください。</translation>
    </message>
</context>
<context>
    <name>too-many-problems</name>
    <message>
        <source>This file has more than %1 problems. The rest are not listed.</source>
        <translation>このファイルの問題は %1 件を超えています。残りは表示されません。</translation>
    </message>
</context>
<context>
    <name>too-many-structs</name>
    <message>
        <source>%1 holds over %2 different structs, and no more are searched for a map or set. If it builds, it has none.</source>
        <translation>%1 は %2 種類を超える構造体を保持しており、それ以上はマップやセットを検索しません。ビルドできるなら、どちらも含まれていません。</translation>
    </message>
</context>
<context>
    <name>too-many-tokens</name>
    <message>
        <source>The file was not read: it has more than %1 tokens.</source>
        <translation>トークン数が %1 を超えているため、ファイルは読み込まれませんでした。</translation>
    </message>
</context>
<context>
    <name>too-many-values</name>
    <message>
        <source>This package stores more than 2,000,000 values. The rest show only their type and size, so uses of struct members may be missing.</source>
        <translation>このパッケージには 2,000,000 個を超える値が保存されています。残りは型とサイズのみが表示されるため、構造体メンバーの使用箇所が欠けている可能性があります。</translation>
    </message>
</context>
<context>
    <name>too-nested</name>
    <message>
        <source>%1 may have changed: only the first %2 of its nested members were compared</source>
        <translation>%1 は変更された可能性があります: ネストされたメンバーのうち最初の %2 個のみを比較しました</translation>
    </message>
</context>
<context>
    <name>track-class</name>
    <message>
        <source>SequencerTrackClass picks %1 for a property that is accepted; it grants nothing.</source>
        <translation>SequencerTrackClass は、条件を満たすプロパティに %1 を選ぶだけで、アニメート可能にするものではありません。</translation>
    </message>
</context>
<context>
    <name>track-keyable</name>
    <message>
        <source>can be keyed</source>
        <translation>キー設定可能</translation>
    </message>
</context>
<context>
    <name>track-not-offered</name>
    <message>
        <source>Sequencer no longer offers this track, though it may still play</source>
        <translation>このトラックはシーケンサーで追加できなくなっていますが、再生はできる可能性があります</translation>
    </message>
</context>
<context>
    <name>track-property-gone</name>
    <message>
        <source>%1 has no such property. Delete the track, or add one for the property that took its place and paste the keys there</source>
        <translation>%1 にそのプロパティはありません。トラックを削除するか、代わりのプロパティのトラックを追加してキーを貼り付けてください</translation>
    </message>
</context>
<context>
    <name>track-release-unknown</name>
    <message>
        <source>%1 has no track in UE %2 and has one in %3; the release that added it is not known. Look in the + Track menu of %4.</source>
        <translation>%1 のトラックは UE %2 にはなく %3 にはありますが、どのリリースで追加されたかは不明です。%4 の [+ トラック] メニューで確認してください。</translation>
    </message>
</context>
<context>
    <name>track-renamed</name>
    <message>
        <source>the property is now %1, and playback follows no rename or redirect. Add a track for it and paste the keys there</source>
        <translation>プロパティは現在 %1 ですが、再生は名前の変更やリダイレクトに追従しません。そのトラックを追加してキーを貼り付けてください</translation>
    </message>
</context>
<context>
    <name>track-unknown</name>
    <message>
        <source>not known to be keyable</source>
        <translation>キー設定の可否は不明</translation>
    </message>
</context>
<context>
    <name>track-unresolved</name>
    <message>
        <source>the property was not found in the class that is known</source>
        <translation>判明しているクラスにプロパティが見つかりません</translation>
    </message>
</context>
<context>
    <name>track-widget-gone</name>
    <message>
        <source>the widget %1 is no longer in the Blueprint. Delete the track, or select another widget and choose Replace With in the track&apos;s menu</source>
        <translation>ウィジェット %1 はもうブループリントにありません。トラックを削除するか、別のウィジェットを選択してトラックのメニューで [置換] (Replace With) を選んでください</translation>
    </message>
</context>
<context>
    <name>transient-actor</name>
    <message>
        <source>%1 is a Transient actor class, and it is not known whether such an actor is carried over at all. Try it in the editor.</source>
        <translation>%1 は Transient のアクタクラスで、そのようなアクタがそもそも引き継がれるかどうかは不明です。エディタで試してください。</translation>
    </message>
</context>
<context>
    <name>transient-class</name>
    <message>
        <source>%1 is a Transient class, so its instances are never saved. A value set in Class Defaults is saved and cooked all the same.</source>
        <translation>%1 は Transient クラスのため、インスタンスは保存されません。ただし、クラスのデフォルトで設定した値は保存・クックされます。</translation>
    </message>
</context>
<context>
    <name>transient-target</name>
    <message>
        <source>%1 is a Transient class, so a reference to one of its instances loads as null.</source>
        <translation>%1 は Transient クラスのため、そのインスタンスへの参照は null としてロードされます。</translation>
    </message>
</context>
<context>
    <name>two-rotations</name>
    <message>
        <source>%1: give rotation or quaternion, not both.</source>
        <translation>%1: rotation と quaternion はどちらか一方だけを指定してください。</translation>
    </message>
</context>
<context>
    <name>type-changed</name>
    <message>
        <source>%1 changed its type from %2 to %3</source>
        <translation>%1 の型が %2 から %3 に変更されました</translation>
    </message>
</context>
<context>
    <name>type-in-hpp</name>
    <message>
        <source>UnrealHeaderTool is given only .h files, so %1 is not reflected. Rename the file to end in .h.</source>
        <translation>UnrealHeaderTool には .h ファイルのみが渡されるため、%1 はリフレクションの対象になりません。拡張子を .h に変更してください。</translation>
    </message>
</context>
<context>
    <name>type-in-plain-scope</name>
    <message>
        <source>This %1 was left out: UnrealHeaderTool does not look inside namespaces and plain types.</source>
        <translation>この %1 は除外されました。UnrealHeaderTool は名前空間や通常の型の内部を調べません。</translation>
    </message>
</context>
<context>
    <name>type-with-mirrors</name>
    <message>
        <source>%1 (noexport; mirrors: %2)</source>
        <translation>%1 (noexport、ミラー: %2)</translation>
    </message>
</context>
<context>
    <name>ue4ss-header</name>
    <message>
        <source>UE4SS wrote this header and rewrote its specifiers: the edit and Blueprint flags and the metadata are not those of the game.</source>
        <translation>このヘッダーは UE4SS が出力したもので、指定子が書き換えられています。編集フラグ、ブループリントフラグ、メタデータは実際のゲームのものとは異なります。</translation>
    </message>
</context>
<context>
    <name>unbind-editor-only</name>
    <message>
        <source>UBlueprintGeneratedClass::UnbindDynamicDelegates exists only under WITH_EDITOR. In a game build, call MarkAsGarbage (MarkPendingKill in UE 4) on the listener, or unbind through the binding object before the variable changes:</source>
        <translation>UBlueprintGeneratedClass::UnbindDynamicDelegates は WITH_EDITOR でのみ存在します。ゲームビルドでは、リスナーに対して MarkAsGarbage (UE 4 では MarkPendingKill) を呼び出すか、変数が変わる前にバインディングオブジェクト経由でバインドを解除してください:</translation>
    </message>
</context>
<context>
    <name>unbinding</name>
    <message>
        <source>Stopping the events in a game</source>
        <translation>ゲーム中にイベントを停止する方法</translation>
    </message>
</context>
<context>
    <name>unclear-registration</name>
    <message>
        <source>Something is added to GetCompilers(), but it could not be read whether that is %1. Read that call.</source>
        <translation>GetCompilers() に何かが追加されていますが、それが %1 かどうかは読み取れませんでした。その呼び出しを確認してください。</translation>
    </message>
</context>
<context>
    <name>unclosed-bracket</name>
    <message>
        <source>This %1 is never closed.</source>
        <translation>この %1 は閉じられていません。</translation>
    </message>
</context>
<context>
    <name>undecodable-name</name>
    <message>
        <source>This was passed over, since its name is not UTF-8. Rename it.</source>
        <translation>名前が UTF-8 ではないため、読み飛ばしました。名前を変更してください。</translation>
    </message>
</context>
<context>
    <name>undecodable-text</name>
    <message>
        <source>This looks like UTF-16 without a byte order mark. Save the file as UTF-8, or set &quot;encoding&quot; in .propscope.json.</source>
        <translation>バイトオーダーマークのない UTF-16 のようです。ファイルを UTF-8 で保存するか、.propscope.json の &quot;encoding&quot; を設定してください。</translation>
    </message>
    <message>
        <source>The file is not valid %1, so some characters were replaced. Save it as UTF-8, or name its code page under &quot;encoding&quot; in .propscope.json.</source>
        <translation>ファイルが有効な %1 ではないため、一部の文字を置き換えました。UTF-8 で保存するか、.propscope.json の &quot;encoding&quot; にコードページを指定してください。</translation>
    </message>
</context>
<context>
    <name>undeletable-file</name>
    <message>
        <source>Cannot delete %1: %2</source>
        <translation>%1 を削除できません: %2</translation>
    </message>
</context>
<context>
    <name>uneven-scale</name>
    <message>
        <source>The scale above this frame is not uniform. It is not turned with the frame, and no shear is kept.</source>
        <translation>このフレームより上位のスケールが均一ではありません。スケールはフレームとともに回転せず、シアーも保持されません。</translation>
    </message>
</context>
<context>
    <name>unfinished-dump</name>
    <message>
        <source>The dump of %1 has no closing brace, so members may be missing.</source>
        <translation>%1 のダンプに閉じ中かっこがないため、メンバーが欠けている可能性があります。</translation>
    </message>
</context>
<context>
    <name>unfinished-generated-code</name>
    <message>
        <source>The generated code of %1 breaks off. Build the project again to renew this file.</source>
        <translation>%1 の生成コードが途切れています。プロジェクトをビルドし直して、このファイルを再生成してください。</translation>
    </message>
</context>
<context>
    <name>unfinished-sdk-type</name>
    <message>
        <source>%1 breaks off before its closing brace, so members may be missing.</source>
        <translation>%1 が閉じ中かっこの前で途切れているため、メンバーが欠けている可能性があります。</translation>
    </message>
</context>
<context>
    <name>unguarded-unbind</name>
    <message>
        <source>%1 exists only in the editor, so this call breaks a game build. Put it under #if WITH_EDITOR; in a game, stop the events with MarkAsGarbage or through the binding object.</source>
        <translation>%1 はエディタにのみ存在するため、この呼び出しがあるとゲームビルドに失敗します。#if WITH_EDITOR で囲んでください。ゲームでは MarkAsGarbage またはバインディングオブジェクトでイベントを停止します。</translation>
    </message>
    <message>
        <source>UnbindDynamicDelegates outside WITH_EDITOR</source>
        <translation>WITH_EDITOR の外の UnbindDynamicDelegates</translation>
    </message>
</context>
<context>
    <name>uninitialised-member</name>
    <message>
        <source>%1 has no initialiser and no default constructor of %2 sets it, so it can start as garbage, which also upsets saving against defaults. Give it a value where it is declared.</source>
        <translation>%1 には初期化子がなく、%2 のデフォルトコンストラクタでも設定されないため、初期値が不定になることがあり、デフォルトとの差分保存にも影響します。宣言時に値を指定してください。</translation>
    </message>
    <message>
        <source>An uninitialised USTRUCT member</source>
        <translation>初期化されていない USTRUCT メンバー</translation>
    </message>
</context>
<context>
    <name>unknown-check</name>
    <message>
        <source>There is no check &quot;%1&quot;. Did you mean %2?</source>
        <translation>&quot;%1&quot; というチェックはありません。%2 の誤りではありませんか？</translation>
    </message>
    <message>
        <source>There is no check &quot;%1&quot;. `propscope-cli check --list` names them all.</source>
        <translation>&quot;%1&quot; というチェックはありません。`propscope-cli check --list` で一覧を表示できます。</translation>
    </message>
</context>
<context>
    <name>unknown-command</name>
    <message>
        <source>&quot;%1&quot; is no command. The first argument must be one of %2.</source>
        <translation>&quot;%1&quot; というコマンドはありません。最初の引数は %2 のいずれかである必要があります。</translation>
    </message>
</context>
<context>
    <name>unknown-field</name>
    <message>
        <source>%1: unknown field. The fields here are %2.</source>
        <translation>%1: 不明なフィールドです。ここで使用できるフィールドは %2 です。</translation>
    </message>
</context>
<context>
    <name>unknown-flag</name>
    <message>
        <source>%1 is not the name of a property flag.</source>
        <translation>%1 はプロパティフラグの名前ではありません。</translation>
    </message>
    <message>
        <source>This source cannot tell whether %1 has the flag %2. Open the original header as well.</source>
        <translation>このソースからは、%1 にフラグ %2 があるかどうかは分かりません。元のヘッダーも開いてください。</translation>
    </message>
</context>
<context>
    <name>unknown-format</name>
    <message>
        <source>This is no format that Propscope reads. It reads C++ headers and sources, .uproject and .uplugin files, Blueprint assets (.uasset, .umap), Blueprint text exports (.T3D, .COPY), UnrealHeaderTool&apos;s .gen.cpp files, Dumper-7 SDK headers, text dumps with PropertyFlags lines, and its own JSON reports.</source>
        <translation>Propscope が読み込める形式ではありません。対応している形式は、C++ のヘッダーとソース、.uproject / .uplugin ファイル、ブループリントアセット (.uasset、.umap)、ブループリントのテキストエクスポート (.T3D、.COPY)、UnrealHeaderTool の .gen.cpp ファイル、Dumper-7 SDK ヘッダー、PropertyFlags 行を含むテキストダンプ、Propscope 自身の JSON レポートです。</translation>
    </message>
    <message>
        <source>This text export is empty. Export the asset again.</source>
        <translation>このテキストエクスポートは空です。アセットをエクスポートし直してください。</translation>
    </message>
    <message>
        <source>This is no text export, since it does not start with a Begin line.</source>
        <translation>Begin の行で始まっていないため、テキストエクスポートではありません。</translation>
    </message>
</context>
<context>
    <name>unknown-instancing</name>
    <message>
        <source>It is not known whether %1 holds an instanced reference, since %2 is not fully known. Open the plugin or engine that declares it.</source>
        <translation>%2 の情報が不完全なため、%1 がインスタンス化された参照を含むかどうかは不明です。宣言しているプラグインまたはエンジンを開いてください。</translation>
    </message>
</context>
<context>
    <name>unknown-location-type</name>
    <message>
        <source>%1: &quot;%2&quot; is not a location type. Use LiteralTransform, ActorTransform or SocketTransform.</source>
        <translation>%1: &quot;%2&quot; は位置タイプではありません。LiteralTransform、ActorTransform、SocketTransform のいずれかを使ってください。</translation>
    </message>
</context>
<context>
    <name>unknown-member</name>
    <message>
        <source>%1 has no member &quot;%2&quot;.</source>
        <translation>%1 にメンバー &quot;%2&quot; はありません。</translation>
    </message>
</context>
<context>
    <name>unknown-partly-term</name>
    <message>
        <source>~%1 is not known. After ~ comes nothing or a question, as in ~animatable.</source>
        <translation>~%1 は認識できません。~ は単独で使うか、~animatable のように質問を続けます。</translation>
    </message>
</context>
<context>
    <name>unknown-question</name>
    <message>
        <source>&quot;%1&quot; is neither a question nor the id of a check. The questions are %2.</source>
        <translation>&quot;%1&quot; は質問でもチェックの ID でもありません。使用できる質問は %2 です。</translation>
    </message>
</context>
<context>
    <name>unknown-search-flag</name>
    <message>
        <source>flag:%1 is not one of the CPF_ flags. To look for a specifier, write meta:%1.</source>
        <translation>flag:%1 は CPF_ フラグではありません。指定子を検索するには meta:%1 と入力してください。</translation>
    </message>
</context>
<context>
    <name>unknown-search-key</name>
    <message>
        <source>%1: is not known. Use is:, flag:, type:, in: or meta:, or put the text in quotes.</source>
        <translation>%1: は認識できません。is:、flag:、type:、in:、meta: のいずれかを使うか、テキストを引用符で囲んでください。</translation>
    </message>
</context>
<context>
    <name>unknown-search-state</name>
    <message>
        <source>is:%1 is not known. After is: comes one of %2.</source>
        <translation>is:%1 は認識できません。is: の後には %2 のいずれかを指定します。</translation>
    </message>
</context>
<context>
    <name>unknown-socket</name>
    <message>
        <source>No socket or bone is called %1, so the result is the component&apos;s own transform.</source>
        <translation>%1 という名前のソケットもボーンもないため、結果はコンポーネント自身のトランスフォームになります。</translation>
    </message>
</context>
<context>
    <name>unknown-specifier</name>
    <message>
        <source>UE %1 does not have the specifier %2 yet, so UnrealHeaderTool rejects it. Remove it, or set the engine version if that is wrong.</source>
        <translation>UE %1 にはまだ指定子 %2 がないため、UnrealHeaderTool でエラーになります。削除するか、エンジンバージョンが誤っている場合は設定し直してください。</translation>
    </message>
    <message>
        <source>%1 is metadata, and UnrealHeaderTool rejects it as a specifier. Move it into meta=(...).</source>
        <translation>%1 はメタデータのため、指定子として使うと UnrealHeaderTool でエラーになります。meta=(...) の中に移してください。</translation>
    </message>
    <message>
        <source>The specifier %1 was retired, and UnrealHeaderTool rejects it. Remove it; Instanced replaces EditInline.</source>
        <translation>指定子 %1 は廃止されており、UnrealHeaderTool でエラーになります。削除してください。EditInline の代わりには Instanced を使います。</translation>
    </message>
    <message>
        <source>%1 is no specifier, so UnrealHeaderTool rejects it. Did you mean %2?</source>
        <translation>%1 は指定子ではないため、UnrealHeaderTool でエラーになります。%2 の誤りではありませんか？</translation>
    </message>
    <message>
        <source>%1 is no specifier of the stock engine, so the build fails unless yours is modified or newer. Remove it, or move it into meta=(...) if it is metadata.</source>
        <translation>%1 は標準エンジンの指定子ではないため、改変したエンジンや新しいエンジンでない限りビルドに失敗します。削除するか、メタデータであれば meta=(...) の中に移してください。</translation>
    </message>
    <message>
        <source>A specifier that UnrealHeaderTool does not know</source>
        <translation>UnrealHeaderTool が認識しない指定子</translation>
    </message>
</context>
<context>
    <name>unknown-subject</name>
    <message>
        <source>%1 has no member named %2. Did you mean %3?</source>
        <translation>%1 に %2 という名前のメンバーはありません。%3 の誤りではありませんか？</translation>
    </message>
    <message>
        <source>%1 has no known member named %2. It may come from %3, which was not found.</source>
        <translation>%1 に %2 という名前の既知のメンバーはありません。見つからなかった %3 のメンバーである可能性があります。</translation>
    </message>
    <message>
        <source>%1 has no member named %2.</source>
        <translation>%1 に %2 という名前のメンバーはありません。</translation>
    </message>
    <message>
        <source>There is no type named %1.</source>
        <translation>%1 という名前の型はありません。</translation>
    </message>
    <message>
        <source>There is no type named %1. Did you mean %2?</source>
        <translation>%1 という名前の型はありません。%2 の誤りではありませんか？</translation>
    </message>
    <message>
        <source>%1 takes no index: its type is %2.</source>
        <translation>%1 の型は %2 のため、インデックスは指定できません。</translation>
    </message>
    <message>
        <source>%1 has no members to name: its type, %2, is not a struct or a component that was found.</source>
        <translation>%1 には指定できるメンバーがありません。型 %2 は、見つかった構造体やコンポーネントのいずれでもありません。</translation>
    </message>
</context>
<context>
    <name>unknown-suppression</name>
    <message>
        <source>This comment suppresses nothing. %1</source>
        <translation>このコメントは何も抑制しません。%1</translation>
    </message>
    <message>
        <source>A suppression that names no check</source>
        <translation>有効なチェックを指定していない抑制コメント</translation>
    </message>
</context>
<context>
    <name>unlisted-engine-type</name>
    <message>
        <source>It is not known %1: the built-in engine facts do not list the members of %2. Set an installed engine&apos;s folder.</source>
        <translation>%1は不明です。組み込みのエンジン情報には %2 のメンバーが含まれていません。インストール済みエンジンのフォルダを設定してください。</translation>
    </message>
</context>
<context>
    <name>unmarked-write</name>
    <message>
        <source>%1 writes it without marking it dirty.</source>
        <translation>%1 がダーティとしてマークせずに書き込みます。</translation>
    </message>
</context>
<context>
    <name>unmatched-directive</name>
    <message>
        <source>This #%1 has no #if.</source>
        <translation>この #%1 に対応する #if がありません。</translation>
    </message>
</context>
<context>
    <name>unnamed-type</name>
    <message>
        <source>(unnamed)</source>
        <translation>(名前なし)</translation>
    </message>
</context>
<context>
    <name>unread-specifiers</name>
    <message>
        <source>The parentheses of this %1 are missing or not closed. The type was read without specifiers.</source>
        <translation>この %1 のかっこがないか、閉じられていません。型は指定子なしで読み込まれました。</translation>
    </message>
</context>
<context>
    <name>unreadable-file</name>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>ファイルを読み込めません: %1</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1 を読み込めません: %2</translation>
    </message>
</context>
<context>
    <name>unreadable-folder</name>
    <message>
        <source>The folder cannot be listed: permission denied.</source>
        <translation>フォルダの内容を取得できません: アクセスが拒否されました。</translation>
    </message>
</context>
<context>
    <name>unreadable-for-edit</name>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1 を読み込めません: %2</translation>
    </message>
</context>
<context>
    <name>unreadable-generated-property</name>
    <message>
        <source>%1 lacks a name, a type or flags, so it was left out.</source>
        <translation>%1 は名前、型、またはフラグがないため除外されました。</translation>
    </message>
</context>
<context>
    <name>unreadable-scene</name>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1 を読み込めません: %2</translation>
    </message>
</context>
<context>
    <name>unreadable-sdk-member</name>
    <message>
        <source>A member of %1 lacks its name or flags, so it was left out.</source>
        <translation>%1 のメンバーの 1 つは、名前またはフラグがないため除外されました。</translation>
    </message>
</context>
<context>
    <name>unreflected-type</name>
    <message>
        <source>%1 is not a dynamic delegate, so UnrealHeaderTool rejects %2. Declare it with a DECLARE_DYNAMIC_ macro, or remove the UPROPERTY.</source>
        <translation>%1 は動的デリゲートではないため、UnrealHeaderTool は %2 を拒否します。DECLARE_DYNAMIC_ マクロで宣言するか、UPROPERTY を削除してください。</translation>
    </message>
    <message>
        <source>%1 is an alias, which UnrealHeaderTool does not follow, so it rejects %2. Write the type out.</source>
        <translation>%1 はエイリアスで、UnrealHeaderTool はエイリアスを解決しないため、%2 はエラーになります。元の型を直接記述してください。</translation>
    </message>
    <message>
        <source>%1 is declared in %3 without USTRUCT, UCLASS or UENUM, so UnrealHeaderTool rejects %2. Add that macro, or remove the UPROPERTY.</source>
        <translation>%1 は %3 で USTRUCT、UCLASS、UENUM なしで宣言されているため、%2 は UnrealHeaderTool でエラーになります。該当するマクロを追加するか、UPROPERTY を削除してください。</translation>
    </message>
    <message>
        <source>UE %1 does not have the property type %2 yet, so UnrealHeaderTool rejects it. Use another type, or set the engine version if that is wrong.</source>
        <translation>UE %1 にはまだプロパティ型 %2 がないため、UnrealHeaderTool でエラーになります。別の型を使うか、エンジンバージョンが誤っている場合は設定し直してください。</translation>
    </message>
    <message>
        <source>UnrealHeaderTool does not know %1, so it rejects %2. Use a reflected type, or remove the UPROPERTY.</source>
        <translation>UnrealHeaderTool は %1 を認識しないため、%2 はエラーになります。リフレクションされた型を使うか、UPROPERTY を削除してください。</translation>
    </message>
    <message>
        <source>A property of a type that is not reflected</source>
        <translation>リフレクションされていない型のプロパティ</translation>
    </message>
</context>
<context>
    <name>unregistered</name>
    <message>
        <source>%2::GetLifetimeReplicatedProps skips its parent&apos;s, so nothing registers %1.</source>
        <translation>%2::GetLifetimeReplicatedProps が親の関数を呼び出さないため、%1 はどこでも登録されません。</translation>
    </message>
    <message>
        <source>Only actors and components register Blueprint variables such as %1.</source>
        <translation>%1 などのブループリント変数を登録するのは、アクタとコンポーネントのみです。</translation>
    </message>
    <message>
        <source>%2::GetLifetimeReplicatedProps does not register %1.</source>
        <translation>%2::GetLifetimeReplicatedProps は %1 を登録しません。</translation>
    </message>
    <message>
        <source>%1 What is not registered is not sent.</source>
        <translation>%1 登録されていないものは送信されません。</translation>
    </message>
</context>
<context>
    <name>unregistered-fast-array</name>
    <message>
        <source>%1 It is not known whether a fast array is sent all the same. Register it.</source>
        <translation>%1 Fast Array がそれでも送信されるかは不明です。登録してください。</translation>
    </message>
</context>
<context>
    <name>unsendable-container</name>
    <message>
        <source>%1 is a %2, which cannot be replicated, so this does not build. Use an array.</source>
        <translation>%1 はレプリケートできない %2 のため、ビルドできません。配列を使ってください。</translation>
    </message>
    <message>
        <source>%1 is a map or set, which is not sent, and logs an error at run time.</source>
        <translation>%1 はマップまたはセットのため送信されず、実行時にエラーがログに出力されます。</translation>
    </message>
</context>
<context>
    <name>unsendable-member</name>
    <message>
        <source>%1 holds %2, a map or set without NotReplicated, so this does not build.</source>
        <translation>%1 は NotReplicated のないマップまたはセット %2 を含むため、ビルドできません。</translation>
    </message>
</context>
<context>
    <name>unterminated-comment</name>
    <message>
        <source>This comment is never closed, so it hides the rest of the file.</source>
        <translation>このコメントは閉じられていないため、ファイルの残りがすべてコメントになります。</translation>
    </message>
</context>
<context>
    <name>unterminated-if</name>
    <message>
        <source>#%1 has no #endif, so it covers the rest of the file.</source>
        <translation>#%1 に対応する #endif がないため、ファイルの末尾まで適用されます。</translation>
    </message>
</context>
<context>
    <name>unterminated-macro</name>
    <message>
        <source>This %1 was left out: its parentheses are missing or not closed.</source>
        <translation>この %1 は、かっこがないか閉じられていないため除外されました。</translation>
    </message>
</context>
<context>
    <name>unterminated-string</name>
    <message>
        <source>This string has no closing quote. It was ended with its line.</source>
        <translation>この文字列には閉じ引用符がありません。行末で終わるものとして扱いました。</translation>
    </message>
</context>
<context>
    <name>unterminated-type</name>
    <message>
        <source>%1 has no closing brace. Its members up to line %2 were read.</source>
        <translation>%1 に閉じ中かっこがありません。%2 行目までのメンバーを読み込みました。</translation>
    </message>
</context>
<context>
    <name>unused-category</name>
    <message>
        <source>%1 has a Category but is shown neither in the editor nor to Blueprints, and UnrealHeaderTool warns of that. Add a specifier such as EditAnywhere, or remove the Category.</source>
        <translation>%1 には Category がありますが、エディタにもブループリントにも公開されていないため、UnrealHeaderTool が警告します。EditAnywhere などの指定子を追加するか、Category を削除してください。</translation>
    </message>
    <message>
        <source>A Category on a property that is not exposed</source>
        <translation>公開されていないプロパティの Category</translation>
    </message>
</context>
<context>
    <name>unwritable-output</name>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1 に書き込めません: %2</translation>
    </message>
</context>
<context>
    <name>unwritable-report</name>
    <message>
        <source>Cannot write the report: %1</source>
        <translation>レポートを書き込めません: %1</translation>
    </message>
</context>
<context>
    <name>unwritable-standard-output</name>
    <message>
        <source>Cannot write to standard output: %1</source>
        <translation>標準出力に書き込めません: %1</translation>
    </message>
</context>
<context>
    <name>use-by-guid</name>
    <message>
        <source>stored under its old name %1</source>
        <translation>古い名前 %1 で保存</translation>
    </message>
</context>
<context>
    <name>use-by-redirect</name>
    <message>
        <source>stored as %1, which is redirected</source>
        <translation>%1 として保存 (リダイレクトあり)</translation>
    </message>
</context>
<context>
    <name>use-by-spelling</name>
    <message>
        <source>by its name alone</source>
        <translation>名前の一致のみ</translation>
    </message>
</context>
<context>
    <name>use-dead-write</name>
    <message>
        <source>Unused by the engine&apos;s resolver, since %1 chose another LocationType.</source>
        <translation>%1 が別の LocationType を選択しているため、エンジンのリゾルバーでは使用されません。</translation>
    </message>
    <message>
        <source>Set %1.LocationType to LiteralTransform, and give the literal in world space.</source>
        <translation>%1.LocationType を LiteralTransform に設定し、リテラルをワールド空間で指定してください。</translation>
    </message>
</context>
<context>
    <name>use-disabled</name>
    <message>
        <source>disabled</source>
        <translation>無効</translation>
    </message>
</context>
<context>
    <name>use-kind-bind</name>
    <message>
        <source>Bound in graphs</source>
        <translation>グラフでのバインド</translation>
    </message>
</context>
<context>
    <name>use-kind-binding</name>
    <message>
        <source>Bindings</source>
        <translation>バインディング</translation>
    </message>
</context>
<context>
    <name>use-kind-call</name>
    <message>
        <source>Called in graphs</source>
        <translation>グラフでの呼び出し</translation>
    </message>
</context>
<context>
    <name>use-kind-code</name>
    <message>
        <source>Named in C++</source>
        <translation>C++ での参照</translation>
    </message>
</context>
<context>
    <name>use-kind-config</name>
    <message>
        <source>.ini lines</source>
        <translation>.ini の行</translation>
    </message>
</context>
<context>
    <name>use-kind-get</name>
    <message>
        <source>Read in graphs</source>
        <translation>グラフでの読み取り</translation>
    </message>
</context>
<context>
    <name>use-kind-pin</name>
    <message>
        <source>Pins</source>
        <translation>ピン</translation>
    </message>
</context>
<context>
    <name>use-kind-set</name>
    <message>
        <source>Set in graphs</source>
        <translation>グラフでの設定</translation>
    </message>
</context>
<context>
    <name>use-kind-track</name>
    <message>
        <source>Keyed in sequences</source>
        <translation>シーケンスのキー</translation>
    </message>
</context>
<context>
    <name>use-kind-value</name>
    <message>
        <source>Stored values</source>
        <translation>保存値</translation>
    </message>
</context>
<context>
    <name>use-widget-gone</name>
    <message>
        <source>the widget is gone</source>
        <translation>ウィジェットが存在しません</translation>
    </message>
</context>
<context>
    <name>user-struct-member</name>
    <message>
        <source>The engine knows a member of a Blueprint struct under a name that ends in a GUID, so no setter matches it.</source>
        <translation>ブループリント構造体のメンバーは、エンジン内では末尾に GUID が付いた名前になるため、一致するセッターはありません。</translation>
    </message>
</context>
<context>
    <name>uses-incomplete</name>
    <message>
        <source>This may be incomplete. Assets that could not be read in full: %1. %2: %3</source>
        <translation>結果は不完全な可能性があります。完全には読み込めなかったアセット: %1 個。%2: %3</translation>
    </message>
</context>
<context>
    <name>uses-of-report</name>
    <message>
        <source>A saved report holds no uses. Open the project itself.</source>
        <translation>保存済みレポートには使用箇所が含まれません。プロジェクト自体を開いてください。</translation>
    </message>
</context>
<context>
    <name>uses-out-of-memory</name>
    <message>
        <source>There is not enough memory to find the project&apos;s uses.</source>
        <translation>メモリ不足のため、プロジェクトの使用箇所を検索できません。</translation>
    </message>
</context>
<context>
    <name>value</name>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
</context>
<context>
    <name>value-constructor-unread</name>
    <message>
        <source>The constructor of %1 was not read, and may set it.</source>
        <translation>%1 のコンストラクタは読み込まれておらず、値を設定している可能性があります。</translation>
    </message>
</context>
<context>
    <name>value-defaults-unread</name>
    <message>
        <source>The defaults of %1 were not read, and may override it.</source>
        <translation>%1 のデフォルトは読み込まれておらず、値をオーバーライドしている可能性があります。</translation>
    </message>
</context>
<context>
    <name>value-in-code</name>
    <message>
        <source>set by code</source>
        <translation>コードで設定</translation>
    </message>
</context>
<context>
    <name>value-not-known</name>
    <message>
        <source>not known</source>
        <translation>不明</translation>
    </message>
</context>
<context>
    <name>value-of-type</name>
    <message>
        <source>its type&apos;s default</source>
        <translation>型のデフォルト</translation>
    </message>
</context>
<context>
    <name>value-owner-may-set</name>
    <message>
        <source>The constructor of %1 may change its component.</source>
        <translation>%1 のコンストラクタがコンポーネントを変更する可能性があります。</translation>
    </message>
</context>
<context>
    <name>value-source</name>
    <message>
        <source>since nothing sets it</source>
        <translation>どこでも設定されていないため</translation>
    </message>
    <message>
        <source>since the code of %1 was not read</source>
        <translation>%1 のコードが読み込まれていないため</translation>
    </message>
    <message>
        <source>from the constructor %1</source>
        <translation>コンストラクタ %1 から</translation>
    </message>
    <message>
        <source>set later, in %1</source>
        <translation>後から %1 で設定</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>%1 から</translation>
    </message>
</context>
<context>
    <name>value-uninitialised</name>
    <message>
        <source>Outside an object&apos;s own memory, nothing zeroes a struct.</source>
        <translation>オブジェクト自身のメモリの外では、構造体はゼロ初期化されません。</translation>
    </message>
</context>
<context>
    <name>verdict-gained</name>
    <message>
        <source>%1 is now animatable</source>
        <translation>%1 はアニメートできるようになりました</translation>
    </message>
    <message>
        <source>%1 now offers Blueprint events</source>
        <translation>%1 でブループリントイベントを使えるようになりました</translation>
    </message>
    <message>
        <source>%1 is now saved</source>
        <translation>%1 は保存されるようになりました</translation>
    </message>
    <message>
        <source>%1 now reaches a cooked game</source>
        <translation>%1 はクック済みのゲームに引き継がれるようになりました</translation>
    </message>
    <message>
        <source>%1 is now written by SaveGameToSlot</source>
        <translation>%1 は SaveGameToSlot で書き込まれるようになりました</translation>
    </message>
    <message>
        <source>%1 is now written to a SaveGame archive</source>
        <translation>%1 は SaveGame アーカイブに書き込まれるようになりました</translation>
    </message>
    <message>
        <source>%1 now survives duplication</source>
        <translation>%1 は複製で保持されるようになりました</translation>
    </message>
    <message>
        <source>%1 now reaches Play In Editor</source>
        <translation>%1 は Play In Editor に引き継がれるようになりました</translation>
    </message>
    <message>
        <source>%1 now survives copy and paste</source>
        <translation>%1 はコピー＆ペーストで保持されるようになりました</translation>
    </message>
    <message>
        <source>%1 is now exported to T3D</source>
        <translation>%1 は T3D にエクスポートされるようになりました</translation>
    </message>
    <message>
        <source>%1 is now restored by undo</source>
        <translation>%1 はアンドゥで復元されるようになりました</translation>
    </message>
    <message>
        <source>%1 is now saved in Class Defaults</source>
        <translation>%1 はクラスのデフォルトで保存されるようになりました</translation>
    </message>
    <message>
        <source>%1 now comes from the spawn template</source>
        <translation>%1 はスポーン元のテンプレートから引き継がれるようになりました</translation>
    </message>
    <message>
        <source>%1 is now loaded from an .ini file</source>
        <translation>%1 は .ini ファイルからロードされるようになりました</translation>
    </message>
    <message>
        <source>%1 can now be edited on placed instances</source>
        <translation>%1 は配置したインスタンスで編集できるようになりました</translation>
    </message>
    <message>
        <source>%1 can now be edited in Class Defaults</source>
        <translation>%1 はクラスのデフォルトで編集できるようになりました</translation>
    </message>
    <message>
        <source>Graphs can now read %1</source>
        <translation>%1 はグラフから読み取れるようになりました</translation>
    </message>
    <message>
        <source>Graphs can now set %1</source>
        <translation>%1 はグラフから設定できるようになりました</translation>
    </message>
    <message>
        <source>%1 now reaches clients</source>
        <translation>%1 はクライアントに届くようになりました</translation>
    </message>
    <message>
        <source>%1 now survives a construction rerun</source>
        <translation>%1 はコンストラクションの再実行で保持されるようになりました</translation>
    </message>
    <message>
        <source>%1 now survives a Blueprint recompile</source>
        <translation>%1 はブループリントの再コンパイルで保持されるようになりました</translation>
    </message>
</context>
<context>
    <name>verdict-lost</name>
    <message>
        <source>%1 is no longer animatable</source>
        <translation>%1 はアニメートできなくなりました</translation>
    </message>
    <message>
        <source>%1 no longer offers Blueprint events</source>
        <translation>%1 でブループリントイベントを使えなくなりました</translation>
    </message>
    <message>
        <source>%1 is no longer saved</source>
        <translation>%1 は保存されなくなりました</translation>
    </message>
    <message>
        <source>%1 no longer reaches a cooked game</source>
        <translation>%1 はクック済みのゲームに引き継がれなくなりました</translation>
    </message>
    <message>
        <source>%1 is no longer written by SaveGameToSlot</source>
        <translation>%1 は SaveGameToSlot で書き込まれなくなりました</translation>
    </message>
    <message>
        <source>%1 is no longer written to a SaveGame archive</source>
        <translation>%1 は SaveGame アーカイブに書き込まれなくなりました</translation>
    </message>
    <message>
        <source>%1 no longer survives duplication</source>
        <translation>%1 は複製で保持されなくなりました</translation>
    </message>
    <message>
        <source>%1 no longer reaches Play In Editor</source>
        <translation>%1 は Play In Editor に引き継がれなくなりました</translation>
    </message>
    <message>
        <source>%1 no longer survives copy and paste</source>
        <translation>%1 はコピー＆ペーストで保持されなくなりました</translation>
    </message>
    <message>
        <source>%1 is no longer exported to T3D</source>
        <translation>%1 は T3D にエクスポートされなくなりました</translation>
    </message>
    <message>
        <source>%1 is no longer restored by undo</source>
        <translation>%1 はアンドゥで復元されなくなりました</translation>
    </message>
    <message>
        <source>%1 is no longer saved in Class Defaults</source>
        <translation>%1 はクラスのデフォルトで保存されなくなりました</translation>
    </message>
    <message>
        <source>%1 no longer comes from the spawn template</source>
        <translation>%1 はスポーン元のテンプレートから引き継がれなくなりました</translation>
    </message>
    <message>
        <source>%1 is no longer loaded from an .ini file</source>
        <translation>%1 は .ini ファイルからロードされなくなりました</translation>
    </message>
    <message>
        <source>%1 can no longer be edited on placed instances</source>
        <translation>%1 は配置したインスタンスで編集できなくなりました</translation>
    </message>
    <message>
        <source>%1 can no longer be edited in Class Defaults</source>
        <translation>%1 はクラスのデフォルトで編集できなくなりました</translation>
    </message>
    <message>
        <source>Graphs can no longer read %1</source>
        <translation>%1 はグラフから読み取れなくなりました</translation>
    </message>
    <message>
        <source>Graphs can no longer set %1</source>
        <translation>%1 はグラフから設定できなくなりました</translation>
    </message>
    <message>
        <source>%1 no longer reaches clients</source>
        <translation>%1 はクライアントに届かなくなりました</translation>
    </message>
    <message>
        <source>%1 no longer survives a construction rerun</source>
        <translation>%1 はコンストラクションの再実行で保持されなくなりました</translation>
    </message>
    <message>
        <source>%1 no longer survives a Blueprint recompile</source>
        <translation>%1 はブループリントの再コンパイルで保持されなくなりました</translation>
    </message>
</context>
<context>
    <name>verdict-settled</name>
    <message>
        <source>The verdict of %1 for %2 went from unknown to yes</source>
        <translation>%1 の「%2」の判定が「不明」から「はい」に変わりました</translation>
    </message>
    <message>
        <source>The verdict of %1 for %2 went from unknown to no</source>
        <translation>%1 の「%2」の判定が「不明」から「いいえ」に変わりました</translation>
    </message>
</context>
<context>
    <name>verdict-unknown</name>
    <message>
        <source>It is no longer known whether %1 is animatable</source>
        <translation>%1 をアニメートできるかどうかが不明になりました</translation>
    </message>
    <message>
        <source>It is no longer known whether %1 offers Blueprint events</source>
        <translation>%1 でブループリントイベントを使えるかどうかが不明になりました</translation>
    </message>
    <message>
        <source>It is no longer known whether %1 is saved</source>
        <translation>%1 が保存されるかどうかが不明になりました</translation>
    </message>
    <message>
        <source>It is no longer known whether %1 reaches a cooked game</source>
        <translation>%1 がクック済みのゲームに引き継がれるかどうかが不明になりました</translation>
    </message>
    <message>
        <source>It is no longer known whether %1 is written by SaveGameToSlot</source>
        <translation>%1 が SaveGameToSlot で書き込まれるかどうかが不明になりました</translation>
    </message>
    <message>
        <source>It is no longer known whether %1 is written to a SaveGame archive</source>
        <translation>%1 が SaveGame アーカイブに書き込まれるかどうかが不明になりました</translation>
    </message>
    <message>
        <source>It is no longer known whether %1 survives duplication</source>
        <translation>%1 が複製で保持されるかどうかが不明になりました</translation>
    </message>
    <message>
        <source>It is no longer known whether %1 reaches Play In Editor</source>
        <translation>%1 が Play In Editor に引き継がれるかどうかが不明になりました</translation>
    </message>
    <message>
        <source>It is no longer known whether %1 survives copy and paste</source>
        <translation>%1 がコピー＆ペーストで保持されるかどうかが不明になりました</translation>
    </message>
    <message>
        <source>It is no longer known whether %1 is exported to T3D</source>
        <translation>%1 が T3D にエクスポートされるかどうかが不明になりました</translation>
    </message>
    <message>
        <source>It is no longer known whether %1 is restored by undo</source>
        <translation>%1 がアンドゥで復元されるかどうかが不明になりました</translation>
    </message>
    <message>
        <source>It is no longer known whether %1 is saved in Class Defaults</source>
        <translation>%1 がクラスのデフォルトで保存されるかどうかが不明になりました</translation>
    </message>
    <message>
        <source>It is no longer known whether %1 comes from the spawn template</source>
        <translation>%1 がスポーン元のテンプレートから引き継がれるかどうかが不明になりました</translation>
    </message>
    <message>
        <source>It is no longer known whether %1 is loaded from an .ini file</source>
        <translation>%1 が .ini ファイルからロードされるかどうかが不明になりました</translation>
    </message>
    <message>
        <source>It is no longer certain that %1 can be edited on placed instances</source>
        <translation>%1 を配置したインスタンスで編集できるかどうかが不確かになりました</translation>
    </message>
    <message>
        <source>It is no longer certain that %1 can be edited in Class Defaults</source>
        <translation>%1 をクラスのデフォルトで編集できるかどうかが不確かになりました</translation>
    </message>
    <message>
        <source>It is no longer known whether graphs can read %1</source>
        <translation>%1 をグラフから読み取れるかどうかが不明になりました</translation>
    </message>
    <message>
        <source>It is no longer known whether graphs can set %1</source>
        <translation>%1 をグラフから設定できるかどうかが不明になりました</translation>
    </message>
    <message>
        <source>It is no longer known whether %1 reaches clients</source>
        <translation>%1 がクライアントに届くかどうかが不明になりました</translation>
    </message>
    <message>
        <source>It is no longer known whether %1 survives a construction rerun</source>
        <translation>%1 がコンストラクションの再実行で保持されるかどうかが不明になりました</translation>
    </message>
    <message>
        <source>It is no longer known whether %1 survives a Blueprint recompile</source>
        <translation>%1 がブループリントの再コンパイルで保持されるかどうかが不明になりました</translation>
    </message>
</context>
<context>
    <name>version-changed</name>
    <message>
        <source>The engine version changed from %1 to %2</source>
        <translation>エンジンバージョンが %1 から %2 に変更されました</translation>
    </message>
</context>
<context>
    <name>version-range</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1～%2</translation>
    </message>
</context>
<context>
    <name>version-source</name>
    <message>
        <source>as requested</source>
        <translation>指定による</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>%1 から</translation>
    </message>
    <message>
        <source>from the saved report</source>
        <translation>保存済みレポートから</translation>
    </message>
    <message>
        <source>from the installed engine</source>
        <translation>インストール済みエンジンから</translation>
    </message>
    <message>
        <source>the newest known</source>
        <translation>既知の最新版</translation>
    </message>
    <message>
        <source>from the engine that the project belongs to</source>
        <translation>プロジェクトが属するエンジンから</translation>
    </message>
    <message>
        <source>the newest that saved one of the assets</source>
        <translation>アセットの保存に使われた最新版</translation>
    </message>
</context>
<context>
    <name>what-if-group</name>
    <message>
        <source>Editing</source>
        <translation>編集</translation>
    </message>
    <message>
        <source>Blueprints</source>
        <translation>ブループリント</translation>
    </message>
    <message>
        <source>Sequencer</source>
        <translation>シーケンサー</translation>
    </message>
    <message>
        <source>Survival</source>
        <translation>値の保持</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>ネットワーク</translation>
    </message>
    <message>
        <source>Config</source>
        <translation>コンフィグ</translation>
    </message>
</context>
<context>
    <name>whether</name>
    <message>
        <source>whether %1 has an assignable delegate</source>
        <translation>%1 に割り当て可能なデリゲートがあるかどうか</translation>
    </message>
    <message>
        <source>whether %1 is an actor or a widget</source>
        <translation>%1 がアクタまたはウィジェットかどうか</translation>
    </message>
    <message>
        <source>whether %1 is noexport</source>
        <translation>%1 が noexport かどうか</translation>
    </message>
    <message>
        <source>which structs %1 holds</source>
        <translation>%1 がどの構造体を含むか</translation>
    </message>
    <message>
        <source>whether HideFunctions lists %1</source>
        <translation>HideFunctions に %1 があるかどうか</translation>
    </message>
    <message>
        <source>whether %1 has a native Setter</source>
        <translation>%1 にネイティブ Setter があるかどうか</translation>
    </message>
    <message>
        <source>whether a function %1 exists</source>
        <translation>関数 %1 が存在するかどうか</translation>
    </message>
    <message>
        <source>whether %1 is marked DeprecatedFunction</source>
        <translation>%1 に DeprecatedFunction が付いているかどうか</translation>
    </message>
    <message>
        <source>whether the category of %1 is hidden</source>
        <translation>%1 のカテゴリが非表示かどうか</translation>
    </message>
    <message>
        <source>whether %1 has an EditCondition</source>
        <translation>%1 に EditCondition があるかどうか</translation>
    </message>
    <message>
        <source>whether %1 replicates</source>
        <translation>%1 がレプリケートされるかどうか</translation>
    </message>
    <message>
        <source>whether %1 is registered</source>
        <translation>%1 が登録されているかどうか</translation>
    </message>
    <message>
        <source>whether Sequencer can bind %1</source>
        <translation>シーケンサーが %1 をバインドできるかどうか</translation>
    </message>
    <message>
        <source>whether %1 is an actor or a component</source>
        <translation>%1 がアクタまたはコンポーネントかどうか</translation>
    </message>
    <message>
        <source>whether %1 is a USaveGame</source>
        <translation>%1 が USaveGame かどうか</translation>
    </message>
</context>
<context>
    <name>whether-config-name</name>
    <message>
        <source>whether %1 has a config file</source>
        <translation>%1 にコンフィグファイルがあるかどうか</translation>
    </message>
</context>
<context>
    <name>widget-owner</name>
    <message>
        <source>%1 is a user widget, and Widget Blueprints allow dynamic binding.</source>
        <translation>%1 はユーザーウィジェットで、ウィジェットブループリントでは動的バインドが可能です。</translation>
    </message>
</context>
<context>
    <name>wrong-rep-notify</name>
    <message>
        <source>%2, the RepNotify of %1, reports %3 to the ability system, so clients never hear that %1 has changed. Give %1 a RepNotify whose GAMEPLAYATTRIBUTE_REPNOTIFY names it.</source>
        <translation>%1 の RepNotify である %2 はアビリティシステムに %3 を通知するため、クライアントは %1 の変更を検知できません。%1 には、GAMEPLAYATTRIBUTE_REPNOTIFY でそれ自体を指定する RepNotify を設定してください。</translation>
    </message>
    <message>
        <source>%1 is reported here.</source>
        <translation>%1 はここで通知されています。</translation>
    </message>
    <message>
        <source>A RepNotify that reports another attribute</source>
        <translation>別のアトリビュートを通知する RepNotify</translation>
    </message>
</context>
<context>
    <name>zero-quaternion</name>
    <message>
        <source>%1: a zero quaternion is no rotation. The identity has W=1.</source>
        <translation>%1: ゼロのクォータニオンは回転を表しません。単位クォータニオンは W=1 です。</translation>
    </message>
</context>
<context>
    <name>zeroed-file</name>
    <message>
        <source>Zero bytes stand here in place of text, as after a crash or a failed copy. Restore the file from version control.</source>
        <translation>クラッシュやコピーの失敗の後のように、テキストの代わりにゼロバイトが入っています。バージョン管理からファイルを復元してください。</translation>
    </message>
</context>
</TS>

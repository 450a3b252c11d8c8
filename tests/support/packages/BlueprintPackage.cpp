#include "tests/support/packages/ContentPackages.h"
#include "tests/support/packages/StructWriter.h"

namespace propscope::test {
namespace {

QByteArray pinValueOf(PackageWriter& package, const TypeSpec& type)
{
    const bool isReal = package.since(1004) && (type.category == "float" || type.category == "double");
    const std::string category = isReal ? "real" : type.category;
    const std::string subCategory = isReal ? type.category : "";
    QByteArray bytes;
    for (const std::string& word : {category, subCategory})
        bytes += package.format().framework >= 31 ? package.name(word.empty() ? "None" : word) : stringOf(word);
    return bytes + wordOf(package.importOf(type.object));
}

QByteArray descriptionOf(PackageWriter& package, const VariableSpec& variable)
{
    QByteArray tags = package.nameTag("VarName", variable.name);
    tags += package.guidTag("VarGuid", guidOf(variable.name));
    tags += package.tag("VarType", {"StructProperty", "EdGraphPinType"}, pinTypeOf(package, variable));
    if (!variable.category.empty()) {
        tags += package.since(482) ? package.tag("Category", {"TextProperty"}, package.text(variable.category))
                                   : package.nameTag("Category", variable.category);
    }
    tags += package.tag("PropertyFlags", {"UInt64Property"}, bytesOf(variable.flags.bits()));
    std::vector<QByteArray> entries;
    for (const auto& [key, value] : variable.metadata) {
        entries.push_back(package.nameTag("DataKey", key));
        entries.back() += package.stringTag("DataValue", value);
    }
    return tags + package.structsTag("MetaDataArray", "BPVariableMetaDataEntry", entries);
}

CompiledSpec compiledFunction(PackageWriter& package, const FunctionSpec& function, int generated)
{
    CompiledSpec compiled{.self = package.addExport("/Script/CoreUObject.Function", function.name, generated),
                          .properties = function.parameters,
                          .rest = wordOf(function.flags) + zeros(8)};
    for (VariableSpec& parameter : compiled.properties)
        parameter.flags |= PropertyFlag::Parm;
    compiled.properties.insert(compiled.properties.end(), function.locals.begin(), function.locals.end());
    package.setMetadata(compiled.self, function.metadata);
    return compiled;
}

int addComponent(PackageWriter& package, const ComponentSpec& component, const std::string& name, int outer)
{
    const int object = package.addExport(component.classPath, name, outer);
    package.setData(object, tagsOf(package, component.values));
    return object;
}

void writeClassDefaults(PackageWriter& package, const BlueprintSpec& blueprint, int generated)
{
    QByteArray tags;
    for (const VariableSpec& variable : blueprint.variables) {
        if (variable.defaultValue)
            tags += package.tag(variable.name, {"FloatProperty"}, bytesOf(*variable.defaultValue));
    }
    tags += tagsOf(package, blueprint.defaults);
    const int defaults = package.addExport(generated, concat("Default__", blueprint.name, "_C"));
    package.markAsClassDefaults(defaults);
    package.setData(defaults, tags);
    for (const ComponentSpec& subobject : blueprint.subobjects)
        addComponent(package, subobject, subobject.name, defaults);
}

void writeOverrides(PackageWriter& package, const BlueprintSpec& blueprint, int generated)
{
    std::vector<QByteArray> records;
    for (const ComponentSpec& component : blueprint.overrides) {
        const int object = addComponent(package, component, "ICH-" + component.name, generated);
        records.push_back(package.objectTag("ComponentTemplate", object));
        records.back() +=
            package.structTag("ComponentKey", "ComponentKey", package.nameTag("SCSVariableName", component.name));
    }
    if (!records.empty()) {
        const int handler = package.addExport("/Script/Engine.InheritableComponentHandler", "Handler", generated);
        package.setData(handler, package.structsTag("Records", "ComponentOverrideRecord", records));
    }
}

void writeBindings(PackageWriter& package, const BlueprintSpec& blueprint, int generated)
{
    std::vector<QByteArray> bindings;
    for (const BoundEventSpec& event : blueprint.boundEvents) {
        bindings.push_back(package.nameTag("ComponentPropertyName", event.variable));
        bindings.back() += package.nameTag("DelegatePropertyName", event.delegate);
        bindings.back() += package.nameTag("FunctionNameToBind", event.handler);
    }
    const int object = package.addExport("/Script/Engine.ComponentDelegateBinding", "Binding_0", generated);
    package.setData(object,
                    package.structsTag("ComponentDelegateBindings", "BlueprintComponentDelegateBinding", bindings));
}

int writeGeneratedClass(PackageWriter& package, const BlueprintSpec& blueprint)
{
    CompiledSpec type{.self = package.addExport("/Script/Engine.BlueprintGeneratedClass", blueprint.name + "_C"),
                      .super = package.importOf(blueprint.parent),
                      .properties = blueprint.generated,
                      .rest = wordOf(blueprint.functions.size())};
    for (const ComponentSpec& component : blueprint.components) {
        using enum PropertyFlag;
        type.properties.push_back({.name = component.name,
                                   .type = {"object", component.classPath},
                                   .flags = {BlueprintVisible, InstancedReference, NonTransactional}});
        const int node = package.addExport("/Script/Engine.SCS_Node", "SCS_Node_0", type.self);
        const int object = addComponent(package, component, component.name + "_GEN_VARIABLE", type.self);
        QByteArray tags = package.objectTag("ComponentTemplate", object);
        tags += package.nameTag(package.since(508) ? "InternalVariableName" : "VariableName", component.name);
        package.setData(node, tags);
    }
    std::ranges::copy_if(blueprint.variables, std::back_inserter(type.properties), &VariableSpec::compiled);

    std::vector<CompiledSpec> functions;
    for (const FunctionSpec& function : blueprint.functions) {
        functions.push_back(compiledFunction(package, function, type.self));
        type.rest += package.name(function.name) + wordOf(functions.back().self);
    }
    type.rest += wordOf(blueprint.classFlags);
    writeCompiled(package, type, functions);
    package.setMetadata(type.self, blueprint.metadata);
    writeClassDefaults(package, blueprint, type.self);
    writeOverrides(package, blueprint, type.self);
    writeBindings(package, blueprint, type.self);
    for (const SequenceSpec& sequence : blueprint.actorSequences) {
        const int player = addComponent(package, {.classPath = "/Script/ActorSequence.ActorSequenceComponent"},
                                        sequence.name + "_GEN_VARIABLE", type.self);
        writeSequence(package, sequence, "/Script/ActorSequence.ActorSequence", player);
    }
    return type.self;
}

void writeAnimationBinding(PackageWriter& package, const std::vector<std::string>& path, int blueprint)
{
    const int graph = package.addExport("/Script/AnimGraph.AnimationGraph", "AnimGraph", blueprint);
    int holder = package.addExport("/Script/AnimGraph.AnimGraphNode_TwoWayBlend", "Blend", graph);
    if (package.since(1012))
        holder = package.addExport("/Script/AnimGraph.AnimGraphNodeBinding_Base", "Binding", holder);
    QByteArray parts = wordOf(path.size());
    for (const std::string& part : path)
        parts += stringOf(part);
    QByteArray map = wordOf(0) + wordOf(1) + package.name("Alpha");
    map += package.tag("PropertyPath", {"ArrayProperty", "StrProperty"}, parts);
    map += package.name("None");
    package.setData(holder, package.tag("PropertyBindings", {"MapProperty", "NameProperty", "StructProperty"}, map));
}

QByteArray widgetTagsOf(PackageWriter& package, const BlueprintSpec& blueprint, int self)
{
    const int tree = package.addExport("/Script/UMG.WidgetTree", "WidgetTree", self);
    for (const ComponentSpec& widget : blueprint.widgets)
        addComponent(package, widget, widget.name, tree);
    std::vector<ValueSpecs> bindings;
    bindings.reserve(blueprint.widgetBindings.size());
    for (const auto& [widget, property, source] : blueprint.widgetBindings)
        bindings.push_back({stringValue("ObjectName", widget), nameValue("PropertyName", property),
                            nameValue("SourceProperty", source)});
    std::vector<int> animations;
    animations.reserve(blueprint.animations.size());
    for (const SequenceSpec& animation : blueprint.animations)
        animations.push_back(writeSequence(package, animation, "/Script/UMG.WidgetAnimation", self));
    QByteArray tags = package.objectTag("WidgetTree", tree);
    tags += structsValue("Bindings", "DelegateEditorBinding", bindings)(package);
    return tags + package.objectsTag("Animations", animations);
}

} // namespace

QByteArray pinTypeOf(PackageWriter& package, const VariableSpec& variable)
{
    QByteArray bytes = pinValueOf(package, variable.type);
    const bool isMap = variable.container == ContainerSpec::Map;
    const QByteArray wrapper = zeros(package.format().release >= 32 ? 4 : 0);
    const QByteArray mapped = isMap ? pinValueOf(package, variable.mapped) + zeros(8) + wrapper : QByteArray();
    if (package.format().framework >= 26) {
        bytes += bytesOf(std::to_underlying(variable.container)) + mapped;
    } else {
        if (package.format().blueprints >= 6)
            bytes += wordOf(isMap) + mapped + wordOf(variable.container == ContainerSpec::Set);
        bytes += wordOf(variable.container == ContainerSpec::Array);
    }
    // Reference, weak pointer, member reference and const.
    return bytes + zeros(12) + package.name("None") + zeros(20) + wrapper +
           zeros(package.format().engine5Release >= 36 ? 4 : 0);
}

QByteArray packageOf(const BlueprintSpec& blueprint, const PackageFormat& format)
{
    PackageWriter package(format);
    int outer = 0;
    if (blueprint.blueprintClass.ends_with(".LevelScriptBlueprint")) {
        const int world = package.addExport("/Script/Engine.World", blueprint.name);
        outer = package.addExport("/Script/Engine.Level", "PersistentLevel", world);
    }
    const int self = package.addExport(blueprint.blueprintClass, blueprint.name, outer);

    QByteArray tags = package.tag("BlueprintSystemVersion", {"IntProperty"}, wordOf(2));
    if (!blueprint.parent.empty())
        tags += package.objectTag("ParentClass", package.importOf(blueprint.parent));
    if (!blueprint.blueprintType.empty())
        tags += package.tag("BlueprintType", {"ByteProperty", "EBlueprintType"}, package.name(blueprint.blueprintType));
    if (blueprint.blueprintClass.ends_with("WidgetBlueprint"))
        tags += widgetTagsOf(package, blueprint, self);
    for (const GraphSpec& graph : blueprint.graphs)
        writeGraph(package, graph, self);
    for (const std::vector<std::string>& path : blueprint.animationBindings)
        writeAnimationBinding(package, path, self);
    std::vector<QByteArray> descriptions;
    descriptions.reserve(blueprint.variables.size());
    for (const VariableSpec& variable : blueprint.variables)
        descriptions.push_back(descriptionOf(package, variable));
    tags += package.structsTag("NewVariables", "BPVariableDescription", descriptions);
    if (blueprint.compiled)
        tags += package.objectTag("GeneratedClass", writeGeneratedClass(package, blueprint));
    package.setData(self, tags);
    return package.finish();
}

} // namespace propscope::test

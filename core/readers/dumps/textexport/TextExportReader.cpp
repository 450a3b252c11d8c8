#include "core/readers/dumps/textexport/TextExportReader.h"

#include "core/readers/dumps/textexport/Graphs.h"
#include "core/readers/dumps/textexport/Values.h"

namespace propscope {
namespace t3d {
namespace {

bool isBlueprint(const Object& object)
{
    return !object.name.empty() && (object.className() == "Blueprint" || !object.value("GeneratedClass").empty());
}

/// Old exports name the class without its module.
std::string blueprintClassOf(const Object& blueprint)
{
    if (blueprint.classPath.empty() || blueprint.classPath.starts_with('/'))
        return blueprint.classPath;
    return concat(blueprint.classPath == "WidgetBlueprint" ? "/Script/UMGEditor." : "/Script/Engine.",
                  blueprint.classPath);
}

/// Reads an FBPVariableDescription. Nothing if the line is damaged.
std::optional<asset::Variable> readVariable(const Field& field)
{
    const Text description = field.value;
    asset::Variable variable{.name = stringOf(fieldOf(description, "VarName")),
                             .defaultValue = stringOf(fieldOf(description, "DefaultValue")),
                             .repNotify = stringOf(fieldOf(description, "RepNotifyFunc")),
                             .replicationCondition = stringOf(fieldOf(description, "ReplicationCondition")),
                             .line = field.line};
    const asset::PinType type = readPinType(fieldOf(description, "VarType"));
    if (variable.name.empty() || type.value.category.empty() || !isWholeList(description))
        return std::nullopt;
    if (const Text flags = fieldOf(description, "PropertyFlags"); !flags.empty()) {
        const auto bits = numberOf<std::uint64_t>(flags);
        if (!bits)
            return std::nullopt;
        variable.flags = PropertyFlags::fromBits(*bits);
    }
    for (const Text entry : itemsOf(fieldOf(description, "MetaDataArray")))
        variable.metadata.push_back({stringOf(fieldOf(entry, "DataKey")), stringOf(fieldOf(entry, "DataValue"))});
    if (std::string category = stringOf(fieldOf(description, "Category")); !category.empty())
        variable.metadata.push_back({"Category", std::move(category)});
    applyPinType(variable, type);
    return variable;
}

void readVariables(const Object& blueprint, TypeDecl& type, FileContents& contents)
{
    std::vector<PropertyDecl> properties;
    for (const Field& field : blueprint.all("NewVariables")) {
        if (const std::optional<asset::Variable> variable = readVariable(field)) {
            properties.push_back(toDeclaration(*variable, contents.pool));
        } else if (!type.gaps.has(Gap::Members)) {
            // One message is enough.
            type.gaps |= Gap::Members;
            const Phrase phrase =
                Phrase("export-variable-damaged", "A variable of %1 was left out: its line is incomplete, or "
                                                  "lacks a valid name, type or flags. Export the asset again.");
            contents.diagnostics.emplace_back(Severity::Warning, field.line, Message(phrase, type.name));
        }
    }
    type.properties = contents.pool.keep(properties);
}

TypeDecl readBlueprint(const Object& blueprint, FileContents& contents)
{
    Pool& pool = contents.pool;
    const Graphs graphs = readGraphs(blueprint, pool);
    std::vector<Text> interfaces;
    for (const Field& implemented : blueprint.all("ImplementedInterfaces")) {
        if (const std::string path = pathOf(fieldOf(implemented.value, "Interface")); !path.empty())
            interfaces.push_back(pool.keep(path));
    }
    // Components, widgets and timelines belong to the compiled class, which is not exported.
    TypeDecl type{.name = pool.keep(blueprint.name),
                  .parent = pool.keep(pathOf(blueprint.value("ParentClass"))),
                  .comment = pool.keep(stringOf(blueprint.value("BlueprintDescription"))),
                  .functions = pool.keep(graphs.functions),
                  .interfaces = pool.keep(interfaces),
                  .boundEvents = pool.keep(graphs.boundEvents),
                  .blueprintClass = pool.keep(blueprintClassOf(blueprint)),
                  .line = blueprint.line,
                  .blueprintType = asset::blueprintTypeNamed(blueprint.value("BlueprintType")),
                  .gaps = Gap::Components};
    if (type.parent.empty())
        type.gaps |= Gap::Parent;
    if (!graphs.complete)
        type.gaps |= Gap::Functions;
    if (!blueprint.closed)
        type.gaps |= {Gap::Members, Gap::Functions};
    readVariables(blueprint, type, contents);
    return type;
}

} // namespace
} // namespace t3d

bool looksLikeTextExport(Text text)
{
    while (!text.empty() && isSpace(text.front()))
        text.remove_prefix(1);
    return t3d::beginsBlock(takeUntil(text, '\n'));
}

FileContents readTextExport(Text text, const ReadContext&)
{
    FileContents contents{.format = Format::TextExport};
    const t3d::ObjectTree tree = t3d::parseObjects(text);
    if (tree.fault)
        contents.diagnostics.push_back(*tree.fault);
    for (const t3d::Object* object : tree.roots) {
        if (t3d::isBlueprint(*object))
            contents.types.push_back(t3d::readBlueprint(*object, contents));
    }
    if (contents.types.empty() && !tree.fault) {
        contents.diagnostics.emplace_back(
            Severity::Note, Line(),
            Phrase("export-without-blueprint",
                   "This text export holds no Blueprint; a level's actors and copied nodes declare no variables. Use "
                   "Asset Actions > Export on the Blueprint, or open its .uasset file."));
    }
    return contents;
}

} // namespace propscope

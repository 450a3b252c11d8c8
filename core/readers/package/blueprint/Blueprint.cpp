#include "core/readers/package/blueprint/Assets.h"
#include "core/readers/package/blueprint/CompiledStruct.h"
#include "core/readers/package/blueprint/DefaultValues.h"
#include "core/readers/package/blueprint/Variables.h"

namespace propscope::asset {
namespace {

/// Reads what follows a class's UStruct part, as far as its EClassFlags.
TypeTraits readClassTraits(Cursor in)
{
    static constexpr std::pair<std::uint32_t, TypeTrait> classFlags[] = {
        {0x8, TypeTrait::Transient}, {0x10000, TypeTrait::Const}, {0x200000, TypeTrait::DefaultToInstanced}};
    constexpr std::int64_t functionSize = kNameSize + kWordSize;
    in.skip(in.count(functionSize) * functionSize);
    const auto flags = in.read<std::uint32_t>();
    TypeTraits traits;
    for (const auto& [flag, trait] : classFlags) {
        if ((flags & flag) != 0)
            traits |= trait;
    }
    return traits;
}

bool isCompilerPlumbing(const Function& function)
{
    return function.flags.hasAny({FunctionFlag::Ubergraph, FunctionFlag::Delegate}) ||
           function.name.starts_with("ExecuteUbergraph") || function.name.starts_with("EvaluateGraphExposedInputs_");
}

void readFunctions(const Package& package, const MetadataTable& metadata, const Export& generated, TypeDecl& type,
                   FileContents& contents)
{
    std::vector<FunctionDecl> functions;
    for (const Export* object : package.exportsOfClass("Function")) {
        if (object->outer != generated.self)
            continue;
        Function function{.name = object->name.toString()};
        const bool isSound = package.attempt([&] {
            CompiledStruct compiled = readCompiledStruct(package, metadata, *object);
            function.variables = std::move(compiled.variables);
            function.metadata = metadata.of(*object);
            function.flags = FunctionFlags::fromBits(compiled.rest.read<std::uint32_t>());
        });
        if (isSound && !isCompilerPlumbing(function))
            functions.push_back(toDeclaration(function, contents.pool));
        if (!isSound && !type.gaps.has(Gap::Functions)) {
            type.gaps |= Gap::Functions;
            const Phrase phrase =
                Phrase("export-damaged", "The function %1 cannot be read, so this Blueprint's functions "
                                         "count as incomplete. Compile and save it again in the editor.");
            contents.diagnostics.emplace_back(Severity::Warning, Line(), Message(phrase, function.name));
        }
    }
    type.functions = contents.pool.keep(functions);
}

std::vector<BoundEvent> readBoundEvents(const Package& package, const Export& generated, Pool& pool)
{
    std::vector<BoundEvent> events;
    for (const Export* bindings : package.exportsOfClass("ComponentDelegateBinding")) {
        if (bindings->outer != generated.self)
            continue;
        for (const Tags& binding : readObject(package, *bindings).tags.structs("ComponentDelegateBindings")) {
            events.push_back({.variable = pool.keep(binding.name("ComponentPropertyName")),
                              .delegate = pool.keep(binding.name("DelegatePropertyName")),
                              .handler = pool.keep(binding.name("FunctionNameToBind"))});
        }
    }
    return events;
}

std::vector<MemberGuid> readFunctionGuids(const Package& package, const Tags& blueprint, Pool& pool)
{
    std::vector<MemberGuid> guids;
    for (const Ref function : blueprint.refs("FunctionGraphs")) {
        if (const Export* graph = package.exportOf(function))
            guids.push_back({graph->name.keptIn(pool), readObjectTentatively(package, *graph).tags.guid("GraphGuid")});
    }
    return guids;
}

std::vector<Text> readInterfaces(const Package& package, const Tags& blueprint, Pool& pool)
{
    std::vector<Text> interfaces;
    for (const Tags& description : blueprint.structs("ImplementedInterfaces")) {
        if (const Ref type = description.ref("Interface"); type != Ref::Null)
            interfaces.push_back(pool.keep(typeNameOf(package, type)));
    }
    return interfaces;
}

} // namespace

std::optional<TypeDecl> readBlueprint(const Package& package, const Export& blueprint, FileContents& contents)
{
    Pool& pool = contents.pool;
    const Tags probe = readObjectTentatively(package, blueprint).tags;
    if (blueprint.className != "Blueprint" && !probe.find("GeneratedClass") && !probe.find("BlueprintSystemVersion"))
        return std::nullopt;

    const Tags tags = readObject(package, blueprint).tags;
    TypeDecl type{.name = pool.keep(blueprint.name.toString()),
                  .comment = pool.keep(tags.string("BlueprintDescription")),
                  .interfaces = pool.keep(readInterfaces(package, tags, pool)),
                  .blueprintClass = pool.keep(package.pathOf(blueprint.type)),
                  .blueprintType = blueprintTypeNamed(tags.name("BlueprintType"))};
    Ref parent = tags.ref("ParentClass");
    std::vector<Variable> compiledVariables;

    const Export* generated = package.exportOf(tags.ref("GeneratedClass"));
    if (generated) {
        const MetadataTable metadata(package);
        CompiledStruct compiled = readCompiledStruct(package, metadata, *generated);
        if (parent == Ref::Null)
            parent = compiled.super;
        compiledVariables = std::move(compiled.variables);
        type.traits = readClassTraits(compiled.rest);
        type.markup = toMarkup(metadata.of(*generated), pool);
        readFunctions(package, metadata, *generated, type, contents);
        type.defaults = readDefaults(package, *generated, pool);
        type.boundEvents = pool.keep(readBoundEvents(package, *generated, pool));
    } else {
        type.gaps = {Gap::Functions, Gap::Metadata, Gap::Components};
    }

    if (parent == Ref::Null)
        type.gaps |= Gap::Parent;
    else
        type.parent = pool.keep(typeNameOf(package, parent));

    std::vector<PropertyDecl> properties;
    std::vector<MemberGuid> guids = readFunctionGuids(package, tags, pool);
    const auto defaults = type.defaults.empty() ? std::span<const Value>() : type.defaults.front().values;
    for (const Variable& variable : readVariables(package, tags, defaults, std::move(compiledVariables))) {
        properties.push_back(toDeclaration(variable, pool));
        if (!variable.guid.isNull())
            guids.push_back({properties.back().name, variable.guid});
    }
    type.guids = pool.keep(guids);
    type.properties = pool.keep(properties);
    return type;
}

} // namespace propscope::asset

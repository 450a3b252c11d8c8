#include "core/workspace/EngineFacts.h"

#include "core/base/QtText.h"
#include "core/model/PropertyType.h"

#include <QResource>

#include <charconv>
#include <unordered_map>

namespace propscope {
namespace {

/// The rows of an embedded table, without its header. They are read in place.
Text tableRows(Text folder, Text table)
{
    const QResource resource(toQString(concat(":/engine/", folder, "/", table, ".tsv")));
    Text rows(reinterpret_cast<const char*>(resource.data()), static_cast<std::size_t>(resource.size()));
    takeUntil(rows, '\n');
    return rows;
}

/// Calls `parse` for each row, and `keep` for each run of rows with one owner.
template <typename Decl, typename Parse, typename Keep>
void readByOwner(Text rows, Parse parse, Keep keep)
{
    std::vector<Decl> run;
    while (!rows.empty()) {
        Text row = takeUntil(rows, '\n');
        const Text owner = takeUntil(row, '\t');
        run.push_back(parse(row));
        if (rows.substr(0, rows.find('\t')) != owner) {
            keep(owner, run);
            run.clear();
        }
    }
}

TypeTraits parseTraits(Text list)
{
    static constexpr std::pair<Text, TypeTrait> names[] = {
        {"Const", TypeTrait::Const},
        {"DefaultToInstanced", TypeTrait::DefaultToInstanced},
        {"Transient", TypeTrait::Transient},
        {"NoExport", TypeTrait::NoExport},
        {"AlwaysAccessible", TypeTrait::AlwaysAccessible},
        {"ContainsInstancedReference", TypeTrait::ContainsInstancedReference}};
    TypeTraits traits;
    while (!list.empty()) {
        const Text item = takeUntil(list, ',');
        for (const auto& [name, trait] : names)
            traits |= name == item ? trait : TypeTraits();
    }
    return traits;
}

TypeDecl parseTypeRow(Text row)
{
    TypeDecl type;
    type.name = takeUntil(row, '\t');
    const Text kind = takeUntil(row, '\t');
    while (typeKindId(type.kind) != kind && type.kind != TypeKind::MulticastDelegate)
        type.kind = static_cast<TypeKind>(std::to_underlying(type.kind) + 1);
    type.module = takeUntil(row, '\t');
    type.parent = takeUntil(row, '\t');
    type.traits = parseTraits(takeUntil(row, '\t'));
    type.gaps = {Gap::Metadata, Gap::Accessors, Gap::Functions};
    if (row != "listed")
        type.gaps |= Gap::Members;
    return type;
}

PropertyDecl parsePropertyRow(Text row, Pool& pool)
{
    PropertyDecl property;
    property.name = takeUntil(row, '\t');
    Text type = takeUntil(row, '\t');
    property.type = takeUntil(type, '[');
    property.arraySize = takeUntil(type, ']');
    std::uint64_t bits = 0;
    std::from_chars(row.data() + Text("0x").size(), row.data() + row.size(), bits, 16);
    property.givenFlags = PropertyFlags::fromBits(bits);
    property.givenMask = ~kLinkTimeFlags;
    if (property.givenFlags.has(PropertyFlag::Deprecated))
        property.name = pool.keep(concat(property.name, "_DEPRECATED"));
    if (property.givenFlags.has(PropertyFlag::NativeAccessSpecifierPrivate))
        property.access = Access::Private;
    else if (property.givenFlags.has(PropertyFlag::NativeAccessSpecifierProtected))
        property.access = Access::Protected;
    return property;
}

FunctionDecl parseFunctionRow(Text row, Pool& pool)
{
    const Text name = takeUntil(row, '\t');
    std::vector<Parameter> parameters;
    while (!row.empty()) {
        const Text type = trimmed(takeTemplateArgument(row));
        const bool isOutput = type.ends_with('&');
        parameters.push_back(
            {{}, type.substr(0, type.size() - (isOutput ? 1 : 0)), isOutput ? Passing::Output : Passing::Value});
    }
    return {.name = name, .parameters = pool.keep(parameters)};
}

SourceFile readEngineFacts(Text folder)
{
    auto contents = std::make_shared<FileContents>();
    contents->format = Format::EngineFacts;
    Pool& pool = contents->pool;
    std::unordered_map<Text, std::span<const PropertyDecl>> properties;
    std::unordered_map<Text, std::span<const FunctionDecl>> functions;
    readByOwner<PropertyDecl>(
        tableRows(folder, "properties"), [&](Text row) { return parsePropertyRow(row, pool); },
        [&](Text owner, const auto& run) { properties[owner] = pool.keep(run); });
    readByOwner<FunctionDecl>(
        tableRows(folder, "functions"), [&](Text row) { return parseFunctionRow(row, pool); },
        [&](Text owner, const auto& run) { functions[owner] = pool.keep(run); });

    Text rows = tableRows(folder, "types");
    contents->types.reserve(static_cast<std::size_t>(std::ranges::count(rows, '\n')));
    while (!rows.empty()) {
        TypeDecl& type = contents->types.emplace_back(parseTypeRow(takeUntil(rows, '\n')));
        if (!type.gaps.has(Gap::Members)) {
            type.properties = properties[type.name];
            type.functions = functions[type.name];
        }
    }
    return {.path = concat("Unreal Engine ", folder), .origin = Origin::BuiltIn, .contents = std::move(contents)};
}

} // namespace

SourceFile builtInEngineFacts(EngineVersion version)
{
    if (version.majorNumber < 5) {
        static const SourceFile engine4 = readEngineFacts("4.27");
        return engine4;
    }
    static const SourceFile engine5 = readEngineFacts("5.6");
    return engine5;
}

} // namespace propscope

#include "core/model/stock/StockTable.h"

#include "core/base/QtText.h"
#include "core/model/PropertyType.h"

#include <QResource>

#include <charconv>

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

/// Where the first row begins whose owner is not less than `owner`. The rows are sorted by their first column.
std::size_t lowerBoundOf(Text rows, Text owner)
{
    std::size_t low = 0;
    // Each probe takes the row after the middle, since searching forwards is several times faster.
    for (std::size_t high = rows.size(); low < high;) {
        const std::size_t middle = low + (high - low) / 2;
        const std::size_t after = rows.find('\n', middle) + 1;
        const std::size_t start = after < high ? after : low;
        if (rows.substr(start, owner.size()) < owner)
            low = rows.find('\n', start) + 1;
        else
            high = start;
    }
    return low;
}

template <typename Decl>
std::span<const Decl> membersOf(Text rows, Text owner, Decl (*parse)(Text, Pool&), Pool& pool)
{
    std::vector<Decl> members;
    rows.remove_prefix(lowerBoundOf(rows, owner));
    for (Text row = takeUntil(rows, '\n'); takeUntil(row, '\t') == owner; row = takeUntil(rows, '\n'))
        members.push_back(parse(row, pool));
    return pool.keep(members);
}

/// The tables keep specifiers and metadata in one column, as `Key;Key=Value`.
Markup parseStockMarkup(Text list, Pool& pool)
{
    std::vector<Entry> specifiers;
    std::vector<Entry> metadata;
    while (!list.empty()) {
        Text value = takeUntil(list, ';');
        const Text key = takeUntil(value, '=');
        if (key == "DeprecatedProperty" || key == "DeprecatedFunction" || key == "SequencerHideProperty")
            metadata.push_back({key, value.empty() ? "true" : value});
        else
            specifiers.push_back({key, value});
    }
    return {.specifiers = pool.keep(specifiers), .metadata = pool.keep(metadata)};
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

TypeDecl parseTypeRow(Text row, Pool& pool)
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
    if (takeUntil(row, '\t') != "listed")
        type.gaps |= Gap::Members;
    type.markup = parseStockMarkup(row, pool);
    return type;
}

PropertyFlags parseStockFlags(Text hex)
{
    std::uint64_t bits = 0;
    std::from_chars(hex.data() + Text("0x").size(), hex.data() + hex.size(), bits, 16);
    return PropertyFlags::fromBits(bits);
}

PropertyDecl parsePropertyRow(Text row, Pool& pool)
{
    PropertyDecl property;
    property.name = takeUntil(row, '\t');
    Text type = takeUntil(row, '\t');
    property.type = takeUntil(type, '[');
    property.arraySize = takeUntil(type, ']');
    property.givenFlags = parseStockFlags(takeUntil(row, '\t'));
    property.markup = parseStockMarkup(row, pool);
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
    for (Text list = takeUntil(row, '\t'); !list.empty();) {
        const Text type = trimmed(takeTemplateArgument(list));
        const bool isOutput = type.ends_with('&');
        parameters.push_back(
            {{}, type.substr(0, type.size() - (isOutput ? 1 : 0)), isOutput ? Passing::Output : Passing::Value});
    }
    return {.name = name, .parameters = pool.keep(parameters), .markup = parseStockMarkup(row, pool)};
}

} // namespace

StockTable::StockTable(Text folder)
    : m_propertyRows(tableRows(folder, "properties")), m_functionRows(tableRows(folder, "functions"))
{
    for (Text rows = tableRows(folder, "types"); !rows.empty();)
        m_typeRows.push_back(takeUntil(rows, '\n'));
}

std::vector<Text> StockTable::typeNames() const
{
    std::vector<Text> names;
    names.reserve(m_typeRows.size());
    for (Text row : m_typeRows)
        names.push_back(takeUntil(row, '\t'));
    return names;
}

std::vector<Text> StockTable::ownersOfFunction(Text name) const
{
    std::vector<Text> owners;
    const std::string cell = concat("\t", name, "\t");
    for (std::size_t at = m_functionRows.find(cell); at != Text::npos; at = m_functionRows.find(cell, at + 1)) {
        const std::size_t start = m_functionRows.rfind('\n', at) + 1;
        owners.push_back(m_functionRows.substr(start, at - start));
    }
    return owners;
}

std::vector<Text> StockTable::namesShownToBlueprints() const
{
    std::vector<Text> names;
    for (Text rows = m_propertyRows; !rows.empty();) {
        Text row = takeUntil(rows, '\n');
        const Text owner = takeUntil(row, '\t');
        takeUntil(row, '\t');
        Text spelling = takeUntil(row, '\t');
        if (parseStockFlags(takeUntil(row, '\t')).has(PropertyFlag::BlueprintVisible)) {
            const PropertyType type = parsePropertyType(takeUntil(spelling, '['));
            names.insert(names.end(), {owner, type.value.name, type.key.name});
        }
    }
    return names;
}

TypeDecl StockTable::declaration(std::size_t position, Pool& pool) const
{
    TypeDecl type = parseTypeRow(m_typeRows[position], pool);
    if (type.kind <= TypeKind::Interface && !type.gaps.has(Gap::Members)) {
        type.properties = membersOf(m_propertyRows, type.name, parsePropertyRow, pool);
        type.functions = membersOf(m_functionRows, type.name, parseFunctionRow, pool);
    }
    return type;
}

} // namespace propscope

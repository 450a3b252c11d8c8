#include "core/readers/savedreport/DeclarationReader.h"
#include "core/readers/code/Scanners.h"

#include <ranges>

namespace propscope::saved {
namespace {

template <typename Enum>
EnumSet<Enum, std::uint8_t> setOf(const JsonNode& node)
{
    EnumSet<Enum, std::uint8_t> set;
    node.forEach([&set](const JsonNode& item) { set |= item.word<Enum>(); });
    return set;
}

/// The report shows names where the source had object paths, and keeps the source's spelling beside them.
JsonNode spellingOf(const JsonNode& node, Text shown, Text spelled)
{
    const JsonNode spelling = node[spelled];
    return spelling.exists() ? spelling : node[shown];
}

class FactReader final : public FactFields {
public:
    FactReader(const JsonNode& node, Pool& pool) : m_node(node), m_pool(pool) {}

    void text(Text name, Text& value) override { value = m_pool.keep(m_node[name].text()); }
    void truth(Text name, bool& value) override { value = m_node[name].truth(); }
    void number(Text name, std::uint32_t& value) override { value = m_node[name].number(); }

private:
    std::size_t wordIndex(Text name, std::size_t, std::span<const Text> words) override
    {
        return m_node[name].indexIn(words);
    }

    const JsonNode& m_node;
    Pool& m_pool;
};

} // namespace

void readFact(const JsonNode& node, FileContents& contents)
{
    static const auto ids = std::views::transform(code::factKinds(), &FactKind::id);
    static const std::vector<Text> words(ids.begin(), ids.end());
    const FactKind& kind = *code::factKinds()[node.required("kind").indexIn(words)];
    FactReader reader(node, contents.pool);
    CodeFact& fact = contents.addFact(kind.read(reader, contents.pool), kind);
    reader.text("scope", fact.scope);
    reader.text("function", fact.function);
    reader.number("line", fact.line.number);
    reader.truth("editorOnly", fact.editorOnly);
}

Entry pairOf(const JsonNode& node)
{
    Entry pair;
    std::size_t count = 0;
    node.forEach([&](const JsonNode& item) { (count++ == 0 ? pair.key : pair.value) = item.text(); });
    if (count != 1 && count != 2)
        node.fail(Phrase("report-not-pair", "%1 is not a key with an optional value."));
    return pair;
}

template <typename Item>
std::span<const Item> DeclarationReader::list(const JsonNode& node, Item (DeclarationReader::*read)(const JsonNode&))
{
    std::vector<Item> items;
    node.forEach([&](const JsonNode& item) { items.push_back((this->*read)(item)); });
    return m_pool.keep(items);
}

TypeDecl DeclarationReader::type(const JsonNode& node)
{
    return {.name = m_pool.keep(node["name"].name()),
            .parent = text(spellingOf(node, "parent", "parentSpelling")),
            .module = text(node["module"]),
            .comment = text(node["comment"]),
            .markup = markup(node),
            .properties = list(node.required("properties"), &DeclarationReader::property),
            .plainMembers = list(node["plainMembers"], &DeclarationReader::property),
            .functions = list(node["functions"], &DeclarationReader::function),
            .plainMethods = list(node["plainMethods"], &DeclarationReader::function),
            .methodNames = list(node["methodNames"], &DeclarationReader::methodName),
            .interfaces = list(node["interfaces"], &DeclarationReader::text),
            .enumerators = list(node["enumerators"], &DeclarationReader::text),
            .storedEnumerators = list(node["storedEnumerators"], &DeclarationReader::text),
            .boundEvents = list(node["boundEvents"], &DeclarationReader::boundEvent),
            .defaults = list(node["defaults"], &DeclarationReader::defaults),
            .guids = list(node["guids"], &DeclarationReader::memberGuid),
            .blueprintClass = text(node["blueprintClass"]),
            .line = {node["line"].number()},
            .kind = node.required("kind").word<TypeKind>(),
            .blueprintType = node["blueprintType"].word<BlueprintType>(),
            .traits = setOf<TypeTrait>(node["traits"]),
            .gaps = setOf<Gap>(node["gaps"])};
}

PropertyDecl DeclarationReader::property(const JsonNode& node)
{
    return {.name = m_pool.keep(node["name"].name()),
            .type = text(spellingOf(node, "type", "typeSpelling")),
            .arraySize = text(node["arraySize"]),
            .bitWidth = text(node["bitWidth"]),
            .defaultValue = text(node["default"]),
            .comment = text(node["comment"]),
            .markup = markup(node),
            .givenFlags = node["givenFlags"].flags(),
            .givenMask = node["givenMask"].flags(),
            .line = {node["line"].number()},
            .access = node["access"].word<Access>(),
            .role = node["role"].word<PropertyRole>(),
            .traits = setOf<MemberTrait>(node["traits"])};
}

FunctionDecl DeclarationReader::function(const JsonNode& node)
{
    return {.name = text(node["name"]),
            .returnType = text(node["returns"]),
            .parameters = list(node["parameters"], &DeclarationReader::parameter),
            .markup = markup(node),
            .line = {node["line"].number()},
            .traits = setOf<MemberTrait>(node["traits"])};
}

Parameter DeclarationReader::parameter(const JsonNode& node)
{
    return {text(node["name"]), text(node["type"]), node["passing"].word<Passing>()};
}

MethodName DeclarationReader::methodName(const JsonNode& node)
{
    return {text(node["name"]), {node["line"].number()}};
}

BoundEvent DeclarationReader::boundEvent(const JsonNode& node)
{
    return {text(node["variable"]), text(node["delegate"]), text(node["handler"])};
}

ObjectDefaults DeclarationReader::defaults(const JsonNode& node)
{
    return {text(node["component"]), text(node["type"]), list(node["values"], &DeclarationReader::value)};
}

Value DeclarationReader::value(const JsonNode& node)
{
    const std::span<const Value> items = list(node["items"], &DeclarationReader::value);
    return {.name = text(node["name"]),
            .type = text(node["type"]),
            .text = text(node["text"]),
            .firstItem = items.data(),
            .itemCount = static_cast<std::uint32_t>(items.size()),
            .index = static_cast<std::int32_t>(node["index"].number()),
            .guid = Guid::parse(node["guid"].text()),
            .form = node["form"].word<ValueForm>()};
}

MemberGuid DeclarationReader::memberGuid(const JsonNode& node)
{
    const Entry pair = pairOf(node);
    return {m_pool.keep(pair.key), Guid::parse(pair.value)};
}

Redirector DeclarationReader::redirector(const JsonNode& node)
{
    const Entry pair = entry(node);
    return {pair.key, pair.value};
}

std::span<const Redirector> DeclarationReader::redirectors(const JsonNode& node)
{
    return list(node, &DeclarationReader::redirector);
}

Markup DeclarationReader::markup(const JsonNode& node)
{
    return {.specifiers = list(node["specifiers"], &DeclarationReader::entry),
            .metadata = list(node["metadata"], &DeclarationReader::entry),
            .line = {node["macroLine"].number()}};
}

Entry DeclarationReader::entry(const JsonNode& node)
{
    const Entry pair = pairOf(node);
    return {m_pool.keep(pair.key), m_pool.keep(pair.value)};
}

Text DeclarationReader::text(const JsonNode& node)
{
    return m_pool.keep(node.text());
}

} // namespace propscope::saved

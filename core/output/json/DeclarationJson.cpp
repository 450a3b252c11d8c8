#include "core/output/json/DeclarationJson.h"

#include "core/readers/savedreport/Vocabulary.h"

namespace propscope::report {
namespace {

using saved::wordFor;

/// The first enumerator is the default, and is left out.
template <typename Enum>
void writeChoice(JsonWriter& json, const auto& name, Enum choice)
{
    if (choice != Enum{})
        json.field(name, wordFor(choice));
}

template <typename Enum, typename Bits>
void writeSet(JsonWriter& json, const auto& name, EnumSet<Enum, Bits> set)
{
    if (set.empty())
        return;
    json.beginArray(name);
    for (std::size_t index = 0; index < std::size(saved::Words<Enum>::all); ++index) {
        if (const auto member = static_cast<Enum>(index); set.has(member))
            json.value(wordFor(member));
    }
    json.endArray();
}

template <typename Items, typename Write>
void writeList(JsonWriter& json, const auto& name, const Items& items, Write writeItem)
{
    if (items.empty())
        return;
    json.beginArray(name);
    for (const auto& item : items)
        writeItem(json, item);
    json.endArray();
}

/// Not toHex, which allocates.
void writeFlags(JsonWriter& json, const auto& name, PropertyFlags flags)
{
    char text[] = "\"0x0000000000000000\"";
    char* digit = std::end(text) - 3;
    for (std::uint64_t bits = flags.bits(); bits != 0; bits >>= 4)
        *digit-- = "0123456789abcdef"[bits & 0xf];
    json.key(name).raw({text, sizeof text - 1});
}

void writeText(JsonWriter& json, Text text)
{
    json.value(text);
}

/// Entries are pairs in a list, since their order matters and tools may sort an object's keys.
void writeEntry(JsonWriter& json, const Entry& entry)
{
    json.pair(entry.key, entry.value);
}

void writeMarkup(JsonWriter& json, const Markup& markup)
{
    writeList(json, "specifiers", markup.specifiers, writeEntry);
    writeList(json, "metadata", markup.metadata, writeEntry);
    if (markup.line.known())
        json.field("macroLine", markup.line.number);
}

void writeParameter(JsonWriter& json, const Parameter& parameter)
{
    json.beginObject().field("name", parameter.name).field("type", parameter.type);
    writeChoice(json, "passing", parameter.passing);
    json.endObject();
}

void writeFunction(JsonWriter& json, const FunctionDecl& function)
{
    json.onNewLine().beginObject().field("name", function.name).field("line", function.line.number);
    json.optionalField("returns", function.returnType);
    writeList(json, "parameters", function.parameters, writeParameter);
    writeMarkup(json, function.markup);
    writeSet(json, "traits", function.traits);
    json.endObject();
}

void writeStoredValue(JsonWriter& json, const Value& value)
{
    json.beginObject().optionalField("name", value.name).optionalField("type", value.type);
    writeChoice(json, "form", value.form);
    json.optionalField("text", value.text);
    if (value.index > 0)
        json.field("index", value.index);
    if (!value.guid.isNull())
        json.field("guid", value.guid.toString());
    writeList(json, "items", value.items(), writeStoredValue);
    json.endObject();
}

void writeDefaults(JsonWriter& json, const ObjectDefaults& object)
{
    json.onNewLine().beginObject().optionalField("component", object.component).field("type", object.type);
    writeList(json, "values", object.values, writeStoredValue);
    json.endObject();
}

void writeMemberGuid(JsonWriter& json, const MemberGuid& member)
{
    writeEntry(json, {member.name, member.guid.toString()});
}

void writeRedirector(JsonWriter& json, const Redirector& redirector)
{
    writeEntry(json, {redirector.name, redirector.target});
}

void writeMethodName(JsonWriter& json, const MethodName& method)
{
    json.beginObject().field("name", method.name).field("line", method.line.number).endObject();
}

void writeBoundEvent(JsonWriter& json, const BoundEvent& event)
{
    json.beginObject().field("variable", event.variable).field("delegate", event.delegate);
    json.optionalField("handler", event.handler).endObject();
}

class FactWriter final : public FactFields {
public:
    explicit FactWriter(JsonWriter& json) : m_json(json) {}

    void text(Text name, Text& value) override { m_json.optionalField(name, value); }
    void truth(Text name, bool& value) override
    {
        if (value)
            m_json.field(name, true);
    }
    void number(Text name, std::uint32_t& value) override { m_json.field(name, value); }

private:
    std::size_t wordIndex(Text name, std::size_t index, std::span<const Text> words) override
    {
        m_json.optionalField(name, index == 0 ? Text() : words[index]);
        return index;
    }

    JsonWriter& m_json;
};

void writeFact(JsonWriter& json, const CodeFact* fact)
{
    json.onNewLine().beginObject().field("kind", fact->kind->id).field("line", fact->line.number);
    json.optionalField("scope", fact->scope).optionalField("function", fact->function);
    FactWriter writer(json);
    fact->kind->write(*fact, writer);
    if (fact->editorOnly)
        json.field("editorOnly", true);
    json.endObject();
}

/// The verdict fields are a third of a report, and the same but for their values. So the text from one value up to the
/// end of the next is made once, and copied at a fixed size.
class VerdictTemplate {
public:
    VerdictTemplate()
    {
        std::string text;
        JsonWriter json(text);
        writeAnswers(json, [&](Question question) {
            auto& pieces = m_answers.emplace_back(Answer{question}).byVerdict;
            json.raw("");
            for (const Verdict verdict : {Verdict::No, Verdict::Yes, Verdict::Unknown})
                pieces[std::to_underlying(verdict)] = pieceOf(concat(text, "\"", verdictId(verdict), "\""));
            text.clear();
        });
        m_ending = pieceOf(text);
    }

    void write(JsonWriter& json, const Verdicts& verdicts) const
    {
        json.raw((m_answers.size() + 1) * sizeof(Piece), [&](char* at) {
            const auto add = [&at](const Piece& piece) {
                std::memcpy(at, &piece, sizeof piece);
                at += piece.size;
            };
            for (const auto& [question, pieces] : m_answers)
                add(pieces[std::to_underlying(verdicts[question])]);
            add(m_ending);
            return at;
        });
    }

private:
    struct Piece {
        std::array<char, 47> bytes{};
        std::uint8_t size = 0;
    };
    struct Answer {
        Question question;
        std::array<Piece, 3> byVerdict{};
    };

    static Piece pieceOf(Text text)
    {
        Piece piece;
        for (const char byte : text)
            piece.bytes.at(piece.size++) = byte;
        return piece;
    }

    std::vector<Answer> m_answers;
    Piece m_ending;
};

} // namespace

void writeVerdictFields(JsonWriter& json, const Verdicts& verdicts)
{
    static constexpr Text quoted[] = {R"("no")", R"("yes")", R"("unknown")"};
    writeAnswers(json, [&](Question question) { json.raw(quoted[std::to_underlying(verdicts[question])]); });
}

void writeTypeFields(JsonWriter& json, const Type& type)
{
    const TypeDecl& decl = *type.decl;
    const Text parent = type.parentName();
    json.field("name", decl.name).field("kind", wordFor(decl.kind)).field("parent", parent);
    json.field("file", type.file->path).field("line", decl.line.number);
    if (decl.parent != parent)
        json.field("parentSpelling", decl.parent);
    json.optionalField("module", decl.module).optionalField("comment", decl.comment);
    writeMarkup(json, decl.markup);
    writeSet(json, "traits", decl.traits);
    writeSet(json, "gaps", decl.gaps);
    writeChoice(json, "blueprintType", decl.blueprintType);
    json.optionalField("blueprintClass", decl.blueprintClass);
    writeList(json, "interfaces", decl.interfaces, writeText);
    writeList(json, "enumerators", decl.enumerators, writeText);
    writeList(json, "storedEnumerators", decl.storedEnumerators, writeText);
    writeList(json, "boundEvents", decl.boundEvents, writeBoundEvent);
    writeList(json, "defaults", decl.defaults, writeDefaults);
    writeList(json, "guids", decl.guids, writeMemberGuid);
    writeList(json, "functions", decl.functions, writeFunction);
    writeList(json, "plainMethods", decl.plainMethods, writeFunction);
    writeList(json, "methodNames", decl.methodNames, writeMethodName);
}

void writePropertyFields(JsonWriter& json, const Property& property, const Verdicts* verdicts)
{
    const PropertyDecl& decl = *property.decl;
    json.field("name", decl.name).field("type", property.typeName).field("line", decl.line.number);
    if (property.reflected) {
        writeFlags(json, "flags", property.flags);
        if (const PropertyFlags unknown = (~property.known).without(kLinkTimeFlags); !unknown.empty())
            writeFlags(json, "unknownFlags", unknown);
    }
    static const VerdictTemplate verdictFields;
    if (verdicts)
        verdictFields.write(json, *verdicts);
    if (decl.type != property.typeName)
        json.field("typeSpelling", decl.type);
    json.optionalField("arraySize", decl.arraySize).optionalField("bitWidth", decl.bitWidth);
    json.optionalField("default", decl.defaultValue).optionalField("comment", decl.comment);
    writeMarkup(json, decl.markup);
    if (!decl.givenMask.empty()) {
        writeFlags(json, "givenFlags", decl.givenFlags);
        writeFlags(json, "givenMask", decl.givenMask);
    }
    writeChoice(json, "access", decl.access);
    writeChoice(json, "role", decl.role);
    writeSet(json, "traits", decl.traits);
}

void writeFile(JsonWriter& json, const SourceFile& file)
{
    json.beginObject().field("path", file.path).field("format", wordFor(file.contents->format));
    json.optionalField("module", file.module).optionalField("plugin", file.plugin);
    json.optionalField("package", file.package);
    writeChoice(json, "moduleKind", file.moduleKind);
    if (!file.isBuilt)
        json.field("built", false);
    if (file.isGamesOwnPlugin)
        json.field("gamesOwnPlugin", true);
    if (file.contents->dependsOnVersion)
        json.field("dependsOnVersion", true);
    writeList(json, "redirectors", file.contents->asset.redirectors, writeRedirector);
    writeList(json, "facts", file.contents->facts, writeFact);
    json.endObject();
}

} // namespace propscope::report

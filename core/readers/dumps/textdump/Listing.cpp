#include "core/readers/dumps/textdump/Listing.h"

#include "core/readers/dumps/compiled/Compiled.h"
#include "core/readers/dumps/textdump/FlagList.h"

namespace propscope::textdump {
namespace {

struct BlockWords {
    BlockKind kind;
    Text keyword;
    /// How the chain of the object's classes ends.
    Text classes;
};

constexpr BlockWords kBlockWords[] = {
    {BlockKind::Delegate, "[delegate ", "DelegateFunction->Function->Struct->Field->Object"},
    {BlockKind::Function, "[func ", "Function->Struct->Field->Object"},
    {BlockKind::Class, "[class ", "Class->Struct->Field->Object"},
    {BlockKind::Struct, "[struct ", "ScriptStruct->Struct->Field->Object"},
    {BlockKind::Enum, "[enum ", "Enum->Field->Object"},
};

/// `[class <address> <name> <classes> <path>]`, of which some versions leave out the keyword, the address or the end.
std::optional<Block> readBlockHeading(Text line)
{
    if (!line.starts_with('[') || !line.ends_with(']'))
        return std::nullopt;
    line.remove_suffix(1);
    Block block;
    for (const BlockWords& words : kBlockWords) {
        if (const std::size_t at = line.find(words.classes); at != Text::npos)
            block.path = trimmed(line.substr(at + words.classes.size()));
        else if (line.starts_with(words.keyword) && !line.contains("->"))
            block.path = compiled::takeLastName(line);
        else
            continue;
        block.kind = words.kind;
        return block.path.empty() ? std::nullopt : std::optional(block);
    }
    return std::nullopt;
}

bool isMetadataLine(Text line)
{
    return line.starts_with('(') && line.ends_with(')');
}

/// `48-[4] int32 Health = 100;`, with or without the offset and the value.
void readDeclaration(ListedProperty& property, Text line)
{
    line.remove_suffix(1);
    if (!line.empty() && isDigit(line.front()) && line.contains(']'))
        takeUntil(line, ']');
    line = line.substr(0, line.find(" = "));
    property.name = compiled::takeLastName(line);
    property.type = line;
}

/// `IntProperty /Script/Game.Lamp:Health`.
void readPropertyPath(ListedProperty& property, Text value)
{
    const Text fieldClass = takeUntil(value, ' ');
    const std::size_t colon = value.rfind(':');
    if (colon == Text::npos || colon + 1 == value.size())
        return;
    const Text name = value.substr(colon + 1);
    // A Blueprint variable's name may hold spaces, and then its first words were taken for part of the type.
    const Text lead = trimmed(name.substr(0, name.size() - std::min(name.size(), property.name.size())));
    if (name.ends_with(property.name) && property.type.ends_with(lead))
        property.type = trimmed(property.type.substr(0, property.type.size() - lead.size()));
    property.fieldClass = fieldClass;
    property.ownerPath = trimmed(value.substr(0, colon));
    property.name = name;
}

class ListingReader {
public:
    Listing run(Text text)
    {
        while (!text.empty()) {
            ++m_current.line.number;
            m_current.text = trimmed(takeUntil(text, '\n'));
            if (m_current.text.empty())
                continue;
            readLine(m_current.text);
            m_beforeLast = std::exchange(m_last, m_current);
        }
        return std::move(m_listing);
    }

private:
    struct SeenLine {
        Text text;
        Line line;
    };

    Block* openBlock() { return m_open.empty() ? nullptr : &m_listing.blocks[m_open.back()]; }

    void readLine(Text line)
    {
        Block* block = openBlock();
        if (const auto heading = readBlockHeading(line)) {
            open(*heading);
        } else if (line.starts_with(kFlagsLabel)) {
            addProperty(trimmed(line.substr(kFlagsLabel.size())));
        } else if (block && line == "};") {
            block->closed = true;
            m_open.pop_back();
            m_inProperty = false;
        } else if (block && isMetadataLine(line)) {
            if (m_last.line == block->line)
                block->metadata = line;
        } else if (block && block->kind == BlockKind::Enum && line.contains(" = ")) {
            Text name = line.substr(0, line.find(" = "));
            block->enumerators.push_back(compiled::takeLastName(name));
        } else {
            const Text key = takeUntil(line, ':');
            readDetail(key, trimmed(line));
        }
    }

    void open(Block block)
    {
        // Only functions nest, and only one deep. A function without parameters may have no braces.
        const bool nests = block.kind == BlockKind::Function || block.kind == BlockKind::Delegate;
        const bool inClass = !m_open.empty() && m_listing.blocks[m_open.front()].kind == BlockKind::Class;
        m_open.resize(nests && inClass ? 1 : 0);
        m_open.push_back(m_listing.blocks.size());
        block.line = m_current.line;
        m_listing.blocks.push_back(std::move(block));
        m_inProperty = false;
    }

    void readDetail(Text key, Text value)
    {
        if (m_inProperty) {
            ListedProperty& property = m_listing.properties.back();
            if (key == "Path")
                readPropertyPath(property, value);
            else if (key == "Outer")
                property.ownerIsStruct = takeUntil(value, ' ').ends_with("Struct");
            else if (key == "SetterFunc")
                property.hasSetter = true;
        } else if (Block* block = openBlock()) {
            if (key == "ClassHierarchy")
                block->hierarchy = value;
            else if (key == "ClassFlags" || key == "StructFlags" || key == "FunctionFlags" || key == "CppForm")
                block->flags = value;
        }
    }

    void addProperty(Text flagText)
    {
        const auto list = flagText.empty() ? FlagList() : parseFlagList(flagText);
        m_inProperty = list.has_value();
        if (!list) {
            m_listing.diagnostics.emplace_back(Severity::Warning, m_current.line, list.error());
            return;
        }
        if (!list->unknownWords.empty()) {
            m_listing.diagnostics.emplace_back(
                Severity::Note, m_current.line,
                Message(Phrase("ignored-flag-words", "These words name no property flag and were ignored: %1"),
                        joined(list->unknownWords, ", ")));
        }
        ListedProperty& property = m_listing.properties.emplace_back();
        property.flags = list->flags;
        property.flagsAreNumber = !flagText.empty() && isDigit(flagText.front());
        property.line = m_current.line;
        const Block* block = openBlock();
        property.ownerPath = block ? block->path : Text();
        if (!m_last.text.ends_with(';') || m_last.text == "};")
            return;
        readDeclaration(property, m_last.text);
        property.line = m_last.line;
        if (isMetadataLine(m_beforeLast.text))
            property.metadata = m_beforeLast.text;
    }

    Listing m_listing;
    /// Places in the listing's blocks: a type, then perhaps a function.
    std::vector<std::size_t> m_open;
    SeenLine m_current;
    SeenLine m_last;
    SeenLine m_beforeLast;
    /// Whether `Key: value` lines describe the last property rather than the open block.
    bool m_inProperty = false;
};

} // namespace

bool isBlockHeading(Text line)
{
    return line.contains("->Object") && readBlockHeading(line).has_value();
}

Listing readListing(Text text)
{
    return ListingReader().run(text);
}

} // namespace propscope::textdump

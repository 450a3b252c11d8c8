#include "core/readers/dumps/textdump/TextDumpReader.h"

#include "core/readers/dumps/compiled/Compiled.h"
#include "core/readers/dumps/textdump/FlagList.h"
#include "core/readers/dumps/textdump/Listing.h"

#include <map>
#include <set>

namespace propscope {
namespace textdump {
namespace {

using compiled::DraftType;
using compiled::hasWord;

constexpr std::pair<Text, TypeTrait> kTraitWords[] = {
    {"CLASS_Transient", TypeTrait::Transient},
    {"CLASS_Const", TypeTrait::Const},
    {"CLASS_DefaultToInstanced", TypeTrait::DefaultToInstanced},
    {"STRUCT_HasInstancedReference", TypeTrait::ContainsInstancedReference},
    {"STRUCT_NoExport", TypeTrait::NoExport},
    {"Regular", TypeTrait::OldStyleEnum},
    {"Namespaced", TypeTrait::OldStyleEnum},
};
constexpr std::pair<Text, MemberTrait> kFunctionWords[] = {
    {"FUNC_Event", MemberTrait::Event},
    {"FUNC_Static", MemberTrait::Static},
    {"FUNC_Const", MemberTrait::Const},
    {"FUNC_EditorOnly", MemberTrait::WithEditor},
};
constexpr Text kScriptPrefix = "/Script/";

Text objectName(Text path)
{
    return path.substr(path.find_last_of(".:/") + 1);
}

/// The engine drops a C++ class's prefix, and gives a Blueprint's class a suffix.
std::string className(Text name, bool isActor)
{
    return name.ends_with("_C") ? std::string(name.substr(0, name.size() - 2)) : concat(isActor ? "A" : "U", name);
}

bool isNativePath(Text path)
{
    return path.starts_with(kScriptPrefix) || !path.starts_with('/');
}

/// The length of the key if `text` begins with `Key =`.
std::size_t keyLength(Text text)
{
    const auto end = std::ranges::find_if(text, [](char c) { return !isNameCharacter(c) && c != '.'; });
    const auto length = static_cast<std::size_t>(end - text.begin());
    return text.substr(length).starts_with(" =") ? length : 0;
}

/// Values are not quoted, so a comma ends one only where a key follows.
std::vector<Entry> metadataOf(Text line, Pool& pool)
{
    std::vector<Entry> entries;
    Text rest = line.empty() ? line : line.substr(1, line.size() - 2);
    while (const std::size_t length = keyLength(rest)) {
        std::size_t end = rest.find(", ");
        while (end != Text::npos && keyLength(rest.substr(end + 2)) == 0)
            end = rest.find(", ", end + 2);
        const Text entry = rest.substr(0, end);
        entries.push_back({pool.keep(entry.substr(0, length)), pool.keep(trimmed(entry.substr(length + 2)))});
        rest = end == Text::npos ? Text() : rest.substr(end + 2);
    }
    return entries;
}

std::string spellingOf(const ListedProperty& property)
{
    if (property.fieldClass == "BoolProperty")
        return "bool";
    const std::string type = compiled::tidySpelling(property.type);
    if (type.empty()) {
        const Text kind = property.fieldClass.substr(0, property.fieldClass.rfind("Property"));
        return std::string(compiled::plainTypeOfKind(kind).value_or(compiled::kUnknownType));
    }
    if (property.fieldClass == "StructProperty" && !type.starts_with("struct "))
        return concat("struct ", type);
    return property.fieldClass == "EnumProperty" ? concat("enum ", type) : type;
}

/// Turns a listing into declarations.
class DumpAssembler {
public:
    DumpAssembler(FileContents& contents, Text fileName) : m_contents(contents), m_fileName(fileName) {}

    void run(const Listing& listing)
    {
        for (const Block& block : listing.blocks) {
            if (block.kind == BlockKind::Function || block.kind == BlockKind::Delegate)
                m_signatures.try_emplace(block.path);
            else
                addBlockType(block);
        }
        for (const ListedProperty& property : listing.properties)
            addProperty(property);
        for (const Block& block : listing.blocks) {
            if (block.kind == BlockKind::Function || block.kind == BlockKind::Delegate)
                addFunction(block);
        }
        for (const DraftType& draft : m_drafts)
            compiled::addType(m_contents, draft);
    }

private:
    Pool& pool() { return m_contents.pool; }

    DraftType& addDraft(Text path, Line line)
    {
        m_places[path] = m_drafts.size();
        DraftType& draft = m_drafts.emplace_back();
        draft.decl.line = line;
        if (path.starts_with(kScriptPrefix)) {
            path.remove_prefix(kScriptPrefix.size());
            draft.decl.module = pool().keep(takeUntil(path, '.'));
        }
        return draft;
    }

    void nameStruct(TypeDecl& type, Text path)
    {
        type.kind = TypeKind::Struct;
        type.name = pool().keep(concat(isNativePath(path) ? "F" : "", objectName(path)));
        // The dump never names a struct's base. One made in the editor has none.
        if (isNativePath(path))
            type.gaps |= Gap::Parent;
    }

    /// Without the hierarchy the prefix is not known, and the name stays as the engine has it.
    void nameClass(TypeDecl& type, const Block& block)
    {
        Text ancestors = block.hierarchy;
        takeUntil(ancestors, ':');
        const Text name = objectName(block.path);
        if (block.hierarchy.empty()) {
            type.name = pool().keep(name);
            type.gaps |= Gap::Parent;
            return;
        }
        type.name = pool().keep(className(name, hasWord(block.hierarchy, "Actor")));
        const bool parentIsActor = hasWord(ancestors, "Actor");
        if (!ancestors.empty())
            type.parent = pool().keep(className(takeUntil(ancestors, ':'), parentIsActor));
        if (hasWord(block.flags, "CLASS_Interface"))
            type.kind = TypeKind::Interface;
    }

    void addBlockType(const Block& block)
    {
        if (m_places.contains(block.path))
            return;
        DraftType& draft = addDraft(block.path, block.line);
        TypeDecl& type = draft.decl;
        if (block.kind == BlockKind::Class) {
            nameClass(type, block);
        } else if (block.kind == BlockKind::Struct) {
            nameStruct(type, block.path);
        } else {
            type.kind = TypeKind::Enum;
            type.name = pool().keep(objectName(block.path));
        }
        type.markup.metadata = pool().keep(metadataOf(block.metadata, pool()));
        for (const auto& [word, trait] : kTraitWords) {
            if (hasWord(block.flags, word))
                type.traits |= trait;
        }
        for (const Text enumerator : block.enumerators)
            draft.enumerators.push_back(pool().keep(enumerator));
        if (block.closed)
            return;
        type.gaps |= {Gap::Members, Gap::Functions};
        m_contents.diagnostics.emplace_back(
            Severity::Warning, block.line,
            Message(Phrase("unfinished-dump", "The dump of %1 has no closing brace, so members may be missing."),
                    type.name));
    }

    /// Makes up a type, of which nothing else is known, for lines that were copied without their heading.
    DraftType& ownerAt(Text path, Line line, bool isStruct)
    {
        if (const auto found = m_places.find(path); found != m_places.end())
            return m_drafts[found->second];
        DraftType& draft = addDraft(path, line);
        draft.decl.gaps = {Gap::Members, Gap::Functions, Gap::Metadata, Gap::Parent};
        if (isStruct && !path.empty())
            nameStruct(draft.decl, path);
        else
            draft.decl.name = pool().keep(objectName(path).empty() ? m_fileName : objectName(path));
        return draft;
    }

    void addProperty(const ListedProperty& listed)
    {
        const std::string name =
            listed.name.empty() ? concat("Line", std::to_string(listed.line.number)) : std::string(listed.name);
        // A type may be dumped twice in one file.
        if (!m_members.emplace(listed.ownerPath, name).second)
            return;
        const Text type = pool().keep(spellingOf(listed));
        if (const auto signature = m_signatures.find(listed.ownerPath); signature != m_signatures.end()) {
            // A Blueprint function lists its local variables too.
            if (listed.flags.has(PropertyFlag::Parm))
                signature->second.add({pool().keep(name), type}, listed.flags);
            return;
        }
        DraftType& owner = ownerAt(listed.ownerPath, listed.line, listed.ownerIsStruct);
        const PropertyFlags known = listed.flagsAreNumber
                                        ? PropertyFlags::all()
                                        : compiled::alwaysPrintedFlags() | PropertyFlag::SkipSerialization;
        PropertyDecl member = compiled::memberWithFlags(pool(), name, listed.flags, known);
        member.type = type;
        member.line = listed.line;
        member.markup.metadata = pool().keep(metadataOf(listed.metadata, pool()));
        if (listed.hasSetter)
            member.markup.specifiers = pool().keep(std::vector<Entry>{{"Setter", {}}});
        // The line about a setter comes before the one with the path.
        else if (listed.fieldClass.empty())
            owner.decl.gaps |= Gap::Accessors;
        owner.properties.push_back(member);
    }

    void addFunction(const Block& block)
    {
        const auto signature = m_signatures.extract(block.path);
        if (!signature)
            return;
        FunctionDecl function;
        const Text name = objectName(block.path);
        function.name = pool().keep(name);
        function.line = block.line;
        function.markup.metadata = pool().keep(metadataOf(block.metadata, pool()));
        for (const auto& [word, trait] : kFunctionWords) {
            if (hasWord(block.flags, word))
                function.traits |= trait;
        }
        signature.mapped().applyTo(function, pool());

        if (block.kind == BlockKind::Delegate) {
            DraftType& draft = addDraft(block.path, block.line);
            function.name = pool().keep(concat("F", name.substr(0, name.rfind("__DelegateSignature"))));
            draft.decl.name = function.name;
            draft.decl.kind =
                hasWord(block.flags, "FUNC_MulticastDelegate") ? TypeKind::MulticastDelegate : TypeKind::Delegate;
            draft.functions.push_back(function);
            return;
        }
        const std::size_t colon = block.path.rfind(':');
        ownerAt(block.path.substr(0, colon == Text::npos ? 0 : colon), block.line, false).functions.push_back(function);
    }

    FileContents& m_contents;
    Text m_fileName;
    std::vector<DraftType> m_drafts;
    /// These three are by object path.
    std::map<Text, std::size_t> m_places;
    std::map<Text, compiled::Signature> m_signatures;
    std::set<std::pair<Text, std::string>> m_members;
};

/// A header may hold a dump in a comment. A page of Markdown may hold both, in fences.
bool isHeader(Text text)
{
    return !text.contains("```") && (text.contains("#pragma once") || text.contains("UPROPERTY(") ||
                                     text.contains("GENERATED_BODY") || text.contains("#include"));
}

} // namespace
} // namespace textdump

bool looksLikeTextDump(Text text)
{
    using namespace textdump;
    if (!text.contains(kFlagsLabel) && !text.contains("->Field->Object"))
        return false;
    for (Text rest = text; !rest.empty();) {
        const Text line = trimmed(takeUntil(rest, '\n'));
        if (isBlockHeading(line) || (line.starts_with(kFlagsLabel) && parseFlagList(line)))
            return !isHeader(text);
    }
    return false;
}

FileContents readTextDump(Text text, const ReadContext& context)
{
    textdump::Listing listing = textdump::readListing(text);
    FileContents contents;
    contents.format = Format::TextDump;
    contents.diagnostics = std::move(listing.diagnostics);

    Text fileName = context.path.substr(context.path.rfind('/') + 1);
    fileName = takeUntil(fileName, '.');
    textdump::DumpAssembler(contents, fileName.empty() ? "Dump" : fileName).run(listing);
    return contents;
}

} // namespace propscope

#include "core/readers/dumps/dumper7/Dumper7Reader.h"

#include "core/readers/dumps/compiled/Compiled.h"
#include "core/readers/dumps/dumper7/SdkLines.h"

#include <map>

namespace propscope {
namespace dumper7 {
namespace {

constexpr std::size_t kSdkBannerReach = 1024;
/// A packaged game has no metadata, and Dumper-7 does not look for native accessors.
constexpr Gaps kSdkGaps{Gap::Metadata, Gap::Accessors};

/// The comment `// Class Package.Name` above a type or function.
struct Heading {
    Text package;
    bool isFunction = false;
    bool isEvent = false;
    bool isStatic = false;
};

std::optional<Heading> readHeading(Text comment)
{
    const Text kind = takeUntil(comment, ' ');
    const bool isFunction = kind.ends_with("Function");
    const bool isType = kind.ends_with("Class") || kind.ends_with("Struct") || kind.ends_with("Enum");
    if (!comment.contains('.') || (!isFunction && !isType))
        return std::nullopt;
    return Heading{.package = takeUntil(comment, '.'), .isFunction = isFunction};
}

class SdkReader {
public:
    FileContents run(Text text)
    {
        m_contents.format = Format::Dumper7;
        while (!text.empty()) {
            ++m_line.number;
            const Text line = trimmed(takeUntil(text, '\n'));
            if (line.starts_with("//"))
                readComment(trimmed(line.substr(2)));
            else if (m_open)
                readBodyLine(line);
            else if (m_heading && !line.empty() && !line.starts_with('#') && !line.starts_with("template"))
                readDeclaration(line);
        }
        closeUnfinished();
        for (const compiled::DraftType& draft : m_drafts)
            compiled::addType(m_contents, draft);
        return std::move(m_contents);
    }

private:
    Pool& pool() { return m_contents.pool; }

    void readComment(Text comment)
    {
        if (const auto heading = readHeading(comment)) {
            closeUnfinished();
            m_heading = heading;
        } else if (m_heading && comment.starts_with('(')) {
            m_heading->isEvent = compiled::hasWord(comment, "Event");
            m_heading->isStatic = compiled::hasWord(comment, "Static");
        }
    }

    void readDeclaration(Text line)
    {
        const Heading heading = *std::exchange(m_heading, std::nullopt);
        if (heading.isFunction) {
            addDefinedFunction(line, heading);
        } else if (const auto type = readTypeLine(trimmed(line.substr(0, line.find('{'))), pool())) {
            addDraft(*type, heading);
            m_open = true;
            m_depth = 0;
            countBraces(line);
        }
    }

    compiled::DraftType& addDraft(TypeDecl type, const Heading& heading)
    {
        // The SDK has only the I class of an interface.
        if (type.kind == TypeKind::Class && type.name.starts_with('I')) {
            type.kind = TypeKind::Interface;
            type.name = pool().keep(concat("U", type.name.substr(1)));
            type.parent = type.name == "UInterface" ? "UObject" : "UInterface";
        }
        type.module = pool().keep(heading.package);
        type.line = m_line;
        type.gaps |= kSdkGaps;
        m_drafts.emplace_back().decl = type;
        return m_drafts.back();
    }

    /// In a _functions.cpp, which says nothing else about the class.
    void addDefinedFunction(Text line, const Heading& heading)
    {
        auto read = readFunctionLine(line, pool());
        if (!read || read->owner.empty())
            return;
        const auto [place, isNew] = m_functionOwners.try_emplace(read->owner, m_drafts.size());
        if (isNew) {
            TypeDecl owner;
            owner.name = pool().keep(read->owner);
            owner.gaps = {Gap::Members, Gap::Parent};
            addDraft(owner, heading);
        }
        read->function.line = m_line;
        if (heading.isEvent)
            read->function.traits |= MemberTrait::Event;
        if (heading.isStatic)
            read->function.traits |= MemberTrait::Static;
        m_drafts[place->second].functions.push_back(read->function);
    }

    void readBodyLine(Text line)
    {
        if (line.contains('{') || line.contains('}'))
            countBraces(line);
        else if (m_depth == 1)
            readMember(m_drafts.back(), line);
    }

    void countBraces(Text line)
    {
        m_depth += std::ranges::count(line, '{') - std::ranges::count(line, '}');
        m_open = m_depth > 0 || !line.contains('}');
    }

    void readMember(compiled::DraftType& draft, Text line)
    {
        if (draft.decl.kind == TypeKind::Enum) {
            if (line.contains('='))
                draft.enumerators.push_back(pool().keep(trimmed(takeUntil(line, '='))));
            return;
        }
        MemberLine read = readMemberLine(line, pool());
        if (read.member) {
            read.member->line = m_line;
            draft.properties.push_back(*read.member);
        } else if (read.damaged) {
            draft.decl.gaps |= Gap::Members;
            m_contents.diagnostics.emplace_back(
                Severity::Warning, m_line,
                Message(Phrase("unreadable-sdk-member", "A member of %1 lacks its name or flags, so it was left out."),
                        draft.decl.name));
        } else if (draft.decl.kind != TypeKind::Struct && line.ends_with(';')) {
            if (auto declared = readFunctionLine(line, pool())) {
                declared->function.line = m_line;
                draft.functions.push_back(declared->function);
            }
        }
    }

    void closeUnfinished()
    {
        if (!std::exchange(m_open, false))
            return;
        TypeDecl& type = m_drafts.back().decl;
        type.gaps |= {Gap::Members, Gap::Functions};
        if (m_depth == 0)
            type.gaps |= Gap::Parent;
        m_contents.diagnostics.emplace_back(
            Severity::Warning, type.line,
            Message(Phrase("unfinished-sdk-type", "%1 breaks off before its closing brace, so members may be missing."),
                    type.name));
    }

    FileContents m_contents;
    std::vector<compiled::DraftType> m_drafts;
    std::map<Text, std::size_t> m_functionOwners;
    /// Waits for the declaration under it.
    std::optional<Heading> m_heading;
    Line m_line;
    /// Whether the last draft's body is being read, and how many braces deep.
    bool m_open = false;
    std::ptrdiff_t m_depth = 0;
};

} // namespace
} // namespace dumper7

bool looksLikeDumper7(Text text)
{
    Text top = text.substr(0, dumper7::kSdkBannerReach);
    // Every file is asked, and the digit is by far the quicker search.
    if (!top.contains('7') || !top.contains("Dumper-7"))
        return false;
    while (!top.empty()) {
        if (trimmed(takeUntil(top, '\n')) == "* SDK generated by Dumper-7")
            return true;
    }
    return false;
}

FileContents readDumper7(Text text, const ReadContext&)
{
    return dumper7::SdkReader().run(text);
}

} // namespace propscope

#include "ui/source/Outline.h"

#include "core/base/QtText.h"
#include "core/link/Overlay.h"
#include "ui/widgets/Signature.h"

#include <QCoreApplication>

namespace propscope::ui {
namespace {

/// What the outline is to be scrolled to. No member means the type itself.
struct OutlineTarget {
    const Type* type = nullptr;
    Text member;
};

/// The name of the property or function of `type` that `matches`, which is given a name and a line.
template <typename Predicate>
Text memberWhere(const Type& type, Predicate matches)
{
    for (const auto members : {type.decl->properties, type.decl->plainMembers}) {
        for (const PropertyDecl& property : members) {
            if (matches(property.name, property.line))
                return property.name;
        }
    }
    for (const FunctionDecl& function : type.decl->functions) {
        if (matches(function.name, function.line))
            return function.name;
    }
    return {};
}

OutlineTarget findOutlineTarget(const std::vector<const Type*>& types, Line line, Text member)
{
    Text owner;
    if (const std::size_t colons = member.rfind("::"); colons != Text::npos) {
        owner = member.substr(0, colons);
        member.remove_prefix(colons + 2);
    }
    OutlineTarget best;
    int bestScore = 0;
    for (const Type* type : types) {
        const auto consider = [&](int score, Text found) {
            if (score > bestScore)
                std::tie(best, bestScore) = std::pair(OutlineTarget{type, found}, score);
        };
        const Text named = memberWhere(*type, [member](Text name, Line) { return name == member; });
        const Text placed = memberWhere(*type, [line](Text, Line at) { return line.known() && at == line; });
        const bool typePlaced = line.known() && type->decl->line == line;
        if (!named.empty())
            consider(type->name() == owner ? 5 : placed == named || typePlaced ? 4 : 2, named);
        if (type->name() == member)
            consider(3, {});
        if (!placed.empty() || typePlaced)
            consider(1, placed);
    }
    return best;
}

class OutlineWriter {
    Q_DECLARE_TR_FUNCTIONS(OutlineWriter)

public:
    OutlineWriter(const Project& project, OutlineTarget target) : m_overlay(project), m_target(target) {}

    Outline take() { return std::move(m_outline); }

    void writeType(const Type& type)
    {
        m_type = &type;
        if (m_lineCount > 0)
            write({});
        writeComment({}, type.decl->comment);
        const Text parent = type.parentName();
        writeDeclaration({}, concat(keywordOf(type), " ", type.name(), parent.empty() ? "" : " : ", parent));
        write("{");
        m_bodyIsEmpty = true;
        for (const Text enumerator : type.decl->enumerators)
            write(concat(kIndent, enumerator, ","));
        writeProperties(tr("Components"), PropertyRole::Component);
        writeProperties(tr("Widgets"), PropertyRole::Widget);
        writeProperties(tr("Timelines"), PropertyRole::Timeline);
        writeProperties(type.isBlueprint() ? tr("Variables") : tr("Properties"), PropertyRole::Variable);
        writeProperties(tr("Event dispatchers"), PropertyRole::Dispatcher);
        writeGroup(tr("Members without UPROPERTY"), type.plainMembers,
                   [this](const Property& member) { writeProperty(member); });
        writeGroup(tr("Functions"), type.decl->functions, [this](const FunctionDecl& function) {
            writeDeclaration(function.name, concat(kIndent, signatureOf(function), ";"));
        });
        writeGroup(tr("Bound events"), type.decl->boundEvents, [this](const BoundEvent& event) {
            write(concat(kIndent, event.variable, event.variable.empty() ? "" : "->", event.delegate, ";"));
        });
        write("};");
    }

private:
    static constexpr Text kIndent = "    ";

    static Text keywordOf(const Type& type)
    {
        const bool isDelegate = type.kind() == TypeKind::Delegate || type.kind() == TypeKind::MulticastDelegate;
        return isDelegate ? "delegate" : type.kind() == TypeKind::Interface ? "class" : typeKindId(type.kind());
    }

    void write(std::string line)
    {
        std::ranges::replace(line, '\n', ' ');
        m_outline.text.append(line).push_back('\n');
        ++m_lineCount;
    }

    void writeDeclaration(Text member, std::string line)
    {
        write(std::move(line));
        if (m_type == m_target.type && member == m_target.member && !m_outline.marked.known())
            m_outline.marked = {m_lineCount};
    }

    void writeComment(Text indent, Text comment)
    {
        while (!comment.empty())
            write(concat(indent, "// ", trimmed(takeUntil(comment, '\n'))));
    }

    void writeGroup(const QString& title, const auto& items, const auto& writeItem)
    {
        if (items.empty())
            return;
        if (!std::exchange(m_bodyIsEmpty, false))
            write({});
        writeComment(kIndent, title.toStdString());
        for (const auto& item : items)
            writeItem(item);
    }

    void writeProperties(const QString& title, PropertyRole role)
    {
        std::vector<const Property*> chosen;
        for (const Property& property : m_type->properties) {
            if (property.decl->role == role)
                chosen.push_back(&property);
        }
        writeGroup(title, chosen, [this](const Property* property) { writeProperty(*property); });
    }

    void writeProperty(const Property& property)
    {
        std::string line = concat(kIndent, property.typeName, " ", property.name());
        if (!property.decl->arraySize.empty())
            line += concat("[", property.decl->arraySize, "]");
        if (!property.decl->defaultValue.empty())
            line += concat(" = ", property.decl->defaultValue);
        line += ';';

        std::vector<std::string> specifiers;
        if (property.reflected) {
            for (const Entry& entry : m_overlay.specifiers(property))
                specifiers.push_back(entry.value.empty() ? std::string(entry.key)
                                                         : concat(entry.key, "=", entry.value));
        }
        if (!specifiers.empty()) {
            constexpr std::size_t kCommentColumn = 48;
            line.resize(std::max(line.size(), kCommentColumn), ' ');
            line += concat(" // ", joined(specifiers, ", "));
        }
        writeDeclaration(property.name(), std::move(line));
    }

    Overlay m_overlay;
    OutlineTarget m_target;
    Outline m_outline;
    std::uint32_t m_lineCount = 0;
    const Type* m_type = nullptr;
    bool m_bodyIsEmpty = true;
};

} // namespace

Outline outlineOf(const Project& project, Location location, Text member)
{
    std::vector<const Type*> types;
    if (location.file->origin == Origin::BuiltIn)
        types = project.builtInTypes();
    for (const Type& type : project.types()) {
        if (type.file == location.file)
            types.push_back(&type);
    }
    OutlineTarget target = findOutlineTarget(types, location.line, member);
    if (!target.type && types.size() == 1)
        target.type = types.front();
    // The built-in facts hold thousands of unrelated types.
    if (target.type && location.file->origin == Origin::BuiltIn)
        types = {target.type};

    OutlineWriter writer(project, target);
    for (const Type* type : types)
        writer.writeType(*type);
    return writer.take();
}

} // namespace propscope::ui

#include "core/readers/header/ScopeReader.h"

#include "core/readers/ReadContext.h"
#include "core/readers/header/EnumReader.h"
#include "core/readers/header/FunctionReader.h"
#include "core/readers/header/MarkupReader.h"
#include "core/readers/header/PlainReader.h"
#include "core/readers/header/VariableReader.h"

namespace propscope::header {
namespace {

bool isTypeMacro(const Token& token)
{
    return token.kind() >= Kind::UEnum;
}

/// Whether a UPROPERTY or UFUNCTION follows with no new body around it. If so, returns it.
const Token* findOrphanedMember(const Token* at)
{
    while (!at->isReflection() && !at->is(Kind::End) && (!at->is('{') || at->isClosed()))
        at = at->next();
    return at->is(Kind::UProperty) || at->is(Kind::UFunction) ? at : nullptr;
}

std::string looseClassName(Text path)
{
    Text stem = path.substr(path.rfind('/') + 1);
    std::string name = concat("U", takeUntil(stem, '.'));
    std::erase_if(name, [](char c) { return !isNameCharacter(c); });
    return name.size() > 1 ? name : "USnippet";
}

class ScopeReader {
public:
    explicit ScopeReader(Output& output) : m_output(output) {}

    void readFile(Text path)
    {
        Scope file;
        for (const Token* at = m_output.list().first(); !at->is(Kind::End) && !m_output.refusal();)
            at = readStatement(at, file);
        if (file.keepsMembers())
            addLooseClass(path, file.members);
    }

private:
    const Token* readStatement(const Token* at, Scope& scope)
    {
        if (at->is(';'))
            return at + 1;
        if (at->isReflection())
            return readReflected(at, scope);
        if (at->is(Kind::DynamicDelegate))
            return hasArguments(at) ? readDelegate(at, at, m_output) : skipDamagedMacro(at);
        if (cpp::isAccessLabel(at)) {
            scope.access = at->is(Kind::Public)      ? Access::Public
                           : at->is(Kind::Protected) ? Access::Protected
                                                     : Access::Private;
            return at + 2;
        }
        if (at->is(Kind::Class)) {
            if (const cpp::TypeHead head = cpp::readTypeHead(at); isInterfaceHalf(head))
                return readType(at, head, {.comment = m_output.keepComment(*at), .kind = TypeKind::Interface});
        }
        return readPlainStatement(at, scope, m_output);
    }

    const Token* readReflected(const Token* macro, Scope& scope)
    {
        if (!hasArguments(macro))
            return skipDamagedMacro(macro);
        const Token* after = macro[1].next();
        switch (macro->kind()) {
        case Kind::UProperty: return readProperty(macro, scope.access, scope.members, m_output);
        case Kind::UFunction: return readFunction(macro, scope.members, m_output);
        case Kind::UDelegate: return isDelegateMacro(after) ? readDelegate(macro, after, m_output) : after;
        case Kind::UEnum: return readEnum(macro, m_output);
        case Kind::GeneratedBody:
            if (!macro->is("GENERATED_BODY") && !macro->is("GENERATED_USTRUCT_BODY"))
                scope.access = Access::Public;
            return after;
        default: return readReflectedType(macro, after);
        }
    }

    const Token* skipDamagedMacro(const Token* macro)
    {
        const bool declaresType = isTypeMacro(*macro) && !macro->is(Kind::UEnum);
        if (declaresType) {
            const Token* keyword = macro + 1;
            while (!keyword->is(Kind::Class) && !keyword->is(Kind::Struct) && !cpp::isBoundary(keyword))
                ++keyword;
            if (keyword->isClassKey()) {
                m_output.warn(*macro, {Phrase("unread-specifiers", "The parentheses of this %1 are missing or not "
                                                                   "closed. The type was read without specifiers."),
                                       macro->text()});
                return readReflectedType(macro, keyword);
            }
        }
        m_output.warn(*macro,
                      {Phrase("unterminated-macro", "This %1 was left out: its parentheses are missing or not closed."),
                       macro->text()});
        const Token* at = macro + 1;
        while (!macro->is(Kind::GeneratedBody) && !at->is(';') && !cpp::isBoundary(at))
            at = at->opens() && at->isClosed() ? at->next() : at + 1;
        return at->is('(') ? at + 1 : at;
    }

    const Token* readReflectedType(const Token* macro, const Token* keyword)
    {
        while (keyword->is(';') || cpp::looksLikeMacro(*keyword) || cpp::skipDecoration(keyword) != keyword)
            keyword = std::max(keyword + 1, cpp::skipDecoration(keyword));
        const bool hasKeyword = keyword->is(Kind::Class) || keyword->is(Kind::Struct);
        const cpp::TypeHead head = hasKeyword ? cpp::readTypeHead(keyword) : cpp::TypeHead();
        if (!head.name || head.end->is(';')) {
            m_output.warn(*macro, {Phrase("incomplete-type",
                                          "This %1 was left out: no named class or struct with a body follows it."),
                                   macro->text()});
            return keyword;
        }
        TypeDecl type{.comment = m_output.keepComment(*macro),
                      .kind = macro->is(Kind::UStruct) ? TypeKind::Struct : TypeKind::Class};
        if (hasArguments(macro))
            type.markup = readMarkup(macro, macro[1].next(), m_output);
        else
            type.gaps = Gap::Metadata;
        return readType(keyword, head, type);
    }

    /// The I class of a UINTERFACE has no macro before it, only one inside.
    static bool isInterfaceHalf(const cpp::TypeHead& head)
    {
        return head.name && head.name->text().starts_with('I') && head.end->is('{') &&
               head.end->partner()->is(Kind::GeneratedBody);
    }

    const Token* readType(const Token* keyword, const cpp::TypeHead& head, TypeDecl type)
    {
        if (m_depth == kDeepestNesting) {
            m_output.refuseNesting(*keyword);
            return head.end;
        }
        type.name = m_output.keep(head.name->text());
        type.line = head.name->line();
        keepBases(head.bases, type);
        // Delegates inside it are added while it is read, and belong after it.
        const std::size_t index = m_output.types().size();
        m_output.types().emplace_back();

        Scope scope{type.name,
                    keyword->is(Kind::Class) && type.kind != TypeKind::Struct ? Access::Private : Access::Public,
                    std::move(m_output.scratch().members)};
        ++m_depth;
        const Token* end = readBody(head, scope);
        --m_depth;
        keepMembers(scope.members, type);
        m_output.scratch().members = std::move(scope.members);
        m_output.types()[index] = type;
        return end;
    }

    const Token* readBody(const cpp::TypeHead& head, Scope& scope)
    {
        const Token* at = head.end;
        while (!at->is('{') && !cpp::isBoundary(at))
            ++at;
        if (at != head.end || !at->is('{')) {
            m_output.warn(*head.name, {Phrase("missing-brace", "An opening brace should follow the name and the base "
                                                               "classes of %1."),
                                       scope.name});
        }
        for (at += at->is('{') ? 1 : 0; !m_output.refusal();) {
            if (at->is('}')) {
                if (!isStrayBrace(at, scope))
                    return at + 1;
                ++at;
            } else if (at->is(Kind::End) || (isTypeMacro(*at) && m_output.list().lacksClosingBrace)) {
                m_output.warn(*head.name, {Phrase("unterminated-type",
                                                  "%1 has no closing brace. Its members up to line %2 were read."),
                                           scope.name, at[-1].line().number});
                break;
            } else {
                at = readStatement(at, scope);
                at += at->is(';') ? 1 : 0;
            }
        }
        return at;
    }

    /// A brace that would leave reflected members outside any type does not end the type.
    bool isStrayBrace(const Token* brace, const Scope& scope)
    {
        if (m_orphan && brace < m_orphan)
            return true;
        m_orphan = m_depth == 1 && m_output.list().hasSpareClosingBrace ? findOrphanedMember(brace + 1) : nullptr;
        if (m_orphan) {
            m_output.warn(*brace, {Phrase("stray-brace", "This brace ends %1 before its last members. It was ignored."),
                                   scope.name});
        }
        return m_orphan != nullptr;
    }

    void keepBases(Range bases, TypeDecl& type)
    {
        std::vector<Text>& names = m_output.scratch().names;
        names.clear();
        while (!bases.empty()) {
            const Token* name = cpp::baseName(cpp::takeArgument(bases));
            if (name && type.parent.empty())
                type.parent = m_output.keep(name->text());
            else if (name)
                names.push_back(m_output.keep(name->text()));
        }
        type.interfaces = m_output.keep(names);
    }

    void keepMembers(Members& members, TypeDecl& type)
    {
        const auto take = [&](auto& list) {
            const auto kept = m_output.keep(list);
            list.clear();
            return kept;
        };
        type.properties = take(members.properties);
        type.plainMembers = take(members.plainMembers);
        type.functions = take(members.functions);
        type.plainMethods = take(members.plainMethods);
        type.methodNames = take(members.methodNames);
    }

    void addLooseClass(Text path, Members& members)
    {
        TypeDecl type{.name = m_output.keep(looseClassName(path)), .parent = "UObject"};
        keepMembers(members, type);
        type.line = type.properties.empty() ? type.functions.front().markup.line : type.properties.front().markup.line;
        m_output.report(
            Severity::Note, type.line,
            {Phrase("members-outside-type",
                    "These members are in no class. They are shown as members of %1, derived from UObject."),
             type.name});
        m_output.types().push_back(type);
    }

    Output& m_output;
    std::size_t m_depth = 0;
    /// Closing braces before this member have been found to be stray.
    const Token* m_orphan = nullptr;
};

} // namespace

void readDeclarations(Text path, Output& output)
{
    ScopeReader(output).readFile(path);
}

} // namespace propscope::header

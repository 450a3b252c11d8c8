#include "core/readers/dumps/generated/GeneratedReader.h"

#include "core/readers/dumps/compiled/Compiled.h"
#include "core/readers/dumps/generated/Definition.h"
#include "core/readers/dumps/generated/Scanner.h"

namespace propscope {
namespace generated {
namespace {

constexpr std::size_t kBannerReach = 2048;
constexpr EngineVersion kFirstInDeclarationOrder{4, 26};

constexpr std::uint64_t kInterfaceClass = 0x4000;
constexpr std::uint64_t kMulticastFunction = 0x10000;
constexpr std::pair<std::uint64_t, TypeTrait> kClassTraits[] = {
    {0x8, TypeTrait::Transient},
    {0x10000, TypeTrait::Const},
    {0x200000, TypeTrait::DefaultToInstanced},
};
constexpr std::pair<std::uint64_t, TypeTrait> kStructTraits[] = {
    {0x4, TypeTrait::ContainsInstancedReference},
    {0x8, TypeTrait::NoExport},
};
constexpr std::pair<std::uint64_t, MemberTrait> kFunctionTraits[] = {
    {0x800, MemberTrait::Event},
    {0x2000, MemberTrait::Static},
    {0x20000000, MemberTrait::WithEditor},
    {0x40000000, MemberTrait::Const},
};

template <typename Traits, typename Table>
Traits traitsOf(std::uint64_t flags, const Table& table)
{
    Traits traits;
    for (const auto& [bit, trait] : table) {
        if ((flags & bit) != 0)
            traits |= trait;
    }
    return traits;
}

/// A reversed list begins with the result, and has each container before its parts.
std::optional<bool> orderShownBy(const Scope& scope)
{
    const std::vector<Definition>& list = scope.definitions;
    for (std::size_t i = 1; i < list.size(); ++i) {
        if (list[i].whole == list[i - 1].symbol)
            return true;
        if (list[i - 1].whole == list[i].symbol)
            return false;
    }
    if (list.size() > 1 && list.front().flags.has(PropertyFlag::ReturnParm))
        return true;
    if (list.size() > 1 && list.back().flags.has(PropertyFlag::ReturnParm))
        return false;
    return std::nullopt;
}

std::optional<bool> isReversed(const ScannedFile& file, Text text)
{
    if (file.reversed)
        return file.reversed;
    for (const Scope& scope : file.scopes) {
        if (const auto shown = orderShownBy(scope))
            return shown;
    }
    // The copyright line lost its years with 4.25.
    return text.substr(0, kBannerReach).contains("Copyright 1998-") ? std::optional(true) : std::nullopt;
}

/// Turns scopes into declarations.
class Assembler {
public:
    Assembler(const ScannedFile& file, FileContents& contents) : m_file(file), m_contents(contents) {}

    void run()
    {
        for (const Scope& scope : m_file.scopes) {
            if (!scope.complete)
                reportCut(scope);
            if (scope.symbol.kind == SymbolKind::Function && scope.complete)
                addFunction(scope);
        }
        for (const Scope& scope : m_file.scopes) {
            if (scope.symbol.kind != SymbolKind::Function)
                compiled::addType(m_contents, draftOf(scope));
        }
    }

private:
    Pool& pool() { return m_contents.pool; }

    void reportCut(const Scope& scope)
    {
        m_lostFunction = m_lostFunction || scope.symbol.kind == SymbolKind::Function;
        m_contents.diagnostics.emplace_back(
            Severity::Warning, scope.line,
            Message(Phrase("unfinished-generated-code",
                           "The generated code of %1 breaks off. Build the project again to renew this file."),
                    m_file.outers.declaredName(scope.symbol)));
    }

    void addFunction(const Scope& scope)
    {
        const Text classAndName = scope.symbol.name;
        if (classAndName.ends_with(concat("_", scope.name)))
            m_functions[classAndName.substr(0, classAndName.size() - scope.name.size() - 1)].push_back(
                functionOf(scope));
        else
            reportCut(scope);
    }

    Markup markupOf(const Scope& scope, Text owner)
    {
        Markup markup;
        if (const auto found = scope.metadata.find(owner); found != scope.metadata.end())
            markup.metadata = pool().keep(found->second);
        return markup;
    }

    static Text commentOf(const Markup& markup)
    {
        const Entry* toolTip = markup.meta("ToolTip");
        return toolTip ? toolTip->value : Text();
    }

    FunctionDecl functionOf(const Scope& scope)
    {
        const Speller speller(scope, m_file.outers);
        compiled::Signature signature;
        for (const Definition& each : scope.definitions) {
            if (each.part == Part::Whole)
                signature.add({pool().keep(each.name), pool().keep(speller.spell(each))}, each.flags);
        }
        FunctionDecl function;
        function.name = pool().keep(scope.name);
        function.markup = markupOf(scope, {});
        function.line = scope.line;
        function.traits = traitsOf<MemberTraits>(scope.flags, kFunctionTraits);
        signature.applyTo(function, pool());
        return function;
    }

    PropertyDecl memberOf(const Scope& scope, const Definition& definition, const Speller& speller)
    {
        PropertyDecl member = compiled::memberWithFlags(pool(), definition.name, definition.flags, ~kLinkTimeFlags);
        const bool isBitField = definition.kind == "Bool" && !definition.detail.empty();
        member.type = isBitField ? pool().keep(definition.detail) : pool().keep(speller.spell(definition));
        member.bitWidth = isBitField ? "1" : "";
        // The size is left to the compiler to work out.
        member.arraySize = definition.isStaticArray ? "?" : "";
        member.line = definition.line;
        member.markup = markupOf(scope, definition.symbol);
        member.comment = commentOf(member.markup);
        if (!definition.setterWrapper.empty()) {
            const auto called = m_file.setters.find({scope.symbol.name, definition.setterWrapper});
            const bool named = called != m_file.setters.end() && called->second != concat("Set", definition.name);
            member.markup.specifiers =
                pool().keep(std::vector<Entry>{{"Setter", named ? pool().keep(called->second) : Text()}});
        }
        return member;
    }

    void addMembers(compiled::DraftType& draft, const Scope& scope)
    {
        const Speller speller(scope, m_file.outers);
        for (const Definition& definition : scope.definitions) {
            if (definition.part == Part::Whole)
                draft.properties.push_back(memberOf(scope, definition, speller));
        }
    }

    void describeClass(compiled::DraftType& draft, const Scope& scope)
    {
        draft.decl.kind = (scope.flags & kInterfaceClass) != 0 ? TypeKind::Interface : TypeKind::Class;
        draft.decl.traits = traitsOf<TypeTraits>(scope.flags, kClassTraits);
        if (m_lostFunction)
            draft.decl.gaps |= Gap::Functions;
        draft.functions = std::move(m_functions[scope.symbol.name]);
        for (const Text name : scope.interfaces)
            draft.interfaces.push_back(pool().keep(concat("I", name.substr(1))));
        addMembers(draft, scope);
    }

    void describeStruct(compiled::DraftType& draft, const Scope& scope)
    {
        draft.decl.kind = TypeKind::Struct;
        draft.decl.traits = traitsOf<TypeTraits>(scope.flags, kStructTraits);
        if (draft.decl.traits.has(TypeTrait::NoExport) && !scope.mirrorsItself)
            draft.decl.traits |= TypeTrait::AlwaysAccessible;
        addMembers(draft, scope);
    }

    void describeEnum(compiled::DraftType& draft, const Scope& scope)
    {
        draft.decl.kind = TypeKind::Enum;
        if (!scope.isEnumClass)
            draft.decl.traits |= TypeTrait::OldStyleEnum;
        for (const std::string& name : scope.enumerators)
            draft.enumerators.push_back(pool().keep(name));
    }

    void describeDelegate(compiled::DraftType& draft, const Scope& scope)
    {
        draft.decl.kind = (scope.flags & kMulticastFunction) != 0 ? TypeKind::MulticastDelegate : TypeKind::Delegate;
        draft.functions.push_back(functionOf(scope));
        draft.functions.back().name = draft.decl.name;
    }

    compiled::DraftType draftOf(const Scope& scope)
    {
        compiled::DraftType draft;
        TypeDecl& type = draft.decl;
        type.name = pool().keep(m_file.outers.declaredName(scope.symbol));
        type.parent = pool().keep(scope.parent);
        type.module = pool().keep(m_file.module);
        type.markup = markupOf(scope, {});
        type.comment = commentOf(type.markup);
        type.line = scope.line;
        if (!scope.complete)
            type.gaps = {Gap::Members, Gap::Functions, Gap::Metadata};
        if (!scope.complete && scope.parent.empty())
            type.gaps |= Gap::Parent;
        if (scope.lostDefinition)
            type.gaps |= Gap::Members;
        switch (scope.symbol.kind) {
        case SymbolKind::Struct: describeStruct(draft, scope); break;
        case SymbolKind::Enum: describeEnum(draft, scope); break;
        case SymbolKind::Delegate: describeDelegate(draft, scope); break;
        default: describeClass(draft, scope);
        }
        return draft;
    }

    const ScannedFile& m_file;
    FileContents& m_contents;
    std::map<Text, std::vector<FunctionDecl>> m_functions;
    bool m_lostFunction = false;
};

} // namespace
} // namespace generated

bool looksLikeGeneratedCode(Text text)
{
    // A .generated.h has the banner too, but not this function. Without the banner only the top is searched.
    const Text top = text.substr(0, generated::kBannerReach);
    Text rest = top.contains("UnrealHeaderTool") ? text : top;
    while (!rest.empty()) {
        if (trimmed(takeUntil(rest, '\n')).starts_with("void EmptyLinkFunctionForGeneratedCode"))
            return true;
    }
    return false;
}

FileContents readGeneratedCode(Text text, const ReadContext& context)
{
    FileContents contents;
    contents.format = Format::Generated;
    generated::ScannedFile file = generated::scan(text, contents);

    const std::optional<bool> reversed = generated::isReversed(file, text);
    contents.dependsOnVersion = !reversed.has_value();
    if (reversed.value_or(context.version < generated::kFirstInDeclarationOrder)) {
        for (generated::Scope& scope : file.scopes)
            std::ranges::reverse(scope.definitions);
    }
    generated::Assembler(file, contents).run();
    return contents;
}

} // namespace propscope

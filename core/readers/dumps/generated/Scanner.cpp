#include "core/readers/dumps/generated/Scanner.h"

#include "core/readers/dumps/generated/Definition.h"

namespace propscope::generated {
namespace {

/// From 4.18 a scope is a set of tables. Before that it is a function that builds the objects one call at a time.
class Scanner {
public:
    explicit Scanner(FileContents& contents) : m_contents(contents) {}

    ScannedFile run(Text text)
    {
        StatementReader reader(text);
        while (reader.read(m_statement)) {
            if (m_statement.tokens.empty())
                continue;
            if (m_statement.ending == Ending::Semicolon)
                readStatement();
            else
                readHead();
        }
        return std::move(m_file);
    }

private:
    Scope& scope() { return m_file.scopes[*m_current]; }
    Text firstWord() const { return m_statement.tokens.front().text; }

    void readHead()
    {
        const Text identifier = m_statement.wordStarting(kSymbolPrefix);
        const auto symbol = Symbol::parse(identifier);
        if (symbol && !identifier.ends_with("_NoRegister") && !m_statement.has(":")) {
            enter(*symbol);
        } else if (const Text method = m_statement.wordBefore("("); method.ends_with("_WrapperImpl")) {
            m_wrapper = {m_statement.wordBefore(":"), method};
        } else if (m_current && m_statement.wordAfter("struct") == scope().symbol.name) {
            scope().mirrorsItself = true;
        }
    }

    void enter(const Symbol& symbol)
    {
        if (symbol.kind == SymbolKind::Package) {
            m_current.reset();
            return;
        }
        const auto [place, isNew] = m_places.try_emplace(symbol, m_file.scopes.size());
        m_current = place->second;
        if (!isNew)
            return;
        m_file.scopes.emplace_back().symbol = symbol;
        scope().line = m_statement.line;
    }

    void readStatement()
    {
        const bool assigns = m_statement.has("=");
        if (!assigns)
            noteOuterNames();
        if (firstWord() == "Obj" && !m_wrapper.second.empty())
            m_file.setters.try_emplace(m_wrapper, m_statement.wordAfter("Obj"));
        else if (m_current && assigns && m_statement.has("{"))
            readTable();
        else if (m_current)
            readCall();
    }

    /// From declarations such as `ENGINE_API UClass* Z_Construct_UClass_AActor();`.
    void noteOuterNames()
    {
        const auto symbol = Symbol::parse(m_statement.wordStarting(kSymbolPrefix));
        if (!symbol)
            return;
        if (symbol->kind == SymbolKind::Class || symbol->kind == SymbolKind::Package)
            m_file.outers.add(symbol->name);
        if (symbol->kind == SymbolKind::Package && m_file.module.empty())
            m_file.module = symbol->name;
        for (const Text suffix : {"_NON_ATTRIBUTED_API", "_API"}) {
            if (firstWord().ends_with(suffix))
                m_file.outers.add(firstWord().substr(0, firstWord().size() - suffix.size()));
        }
    }

    void readTable()
    {
        const Text table = m_statement.wordBefore("=");
        if (m_statement.has("FMetaDataPairParam")) {
            constexpr Text suffix = "_MetaData";
            const bool ofProperty = table.starts_with(kPropertyPrefix) && table.ends_with(suffix);
            addMetadata(ofProperty ? table.substr(0, table.size() - suffix.size()) : Text());
        } else if (table.starts_with(kPropertyPrefix)) {
            addDefinition();
        } else if (table == "DependentSingletons") {
            findParent();
        } else if (table == "Enumerators") {
            addEnumerators();
        } else if (table == "InterfaceParams") {
            addInterfaces();
        } else if (table == "ClassParams" || table == "FuncParams" || table == "EnumParams" ||
                   table.ends_with("StructParams")) {
            describeScope();
            scope().complete = true;
        }
    }

    void readCall()
    {
        const Text first = firstWord();
        if (m_statement.has("EC_InternalUseOnlyConstructor")) {
            m_file.reversed = true;
            if (m_statement.wordBefore("=").starts_with(kPropertyPrefix))
                addDefinition();
            else
                describeScope();
        } else if (first == "MetaData" && m_statement.has("SetValue")) {
            addMetadata(m_statement.wordStarting(kPropertyPrefix));
        } else if (first.starts_with(kSymbolPrefix)) {
            findParent();
        } else if (first.starts_with(kPropertyPrefix) && m_statement.has("ArrayDim")) {
            if (!scope().definitions.empty())
                scope().definitions.back().isStaticArray = true;
        } else if (first == "OuterClass") {
            scope().flags |= m_statement.hexNumber("ClassFlags").value_or(0);
            addInterfaces();
        } else if (first == "EnumNames") {
            addEnumerators();
        } else if (m_statement.has("SetEnums")) {
            scope().isEnumClass = m_statement.has("EnumClass");
        }
        if (m_statement.has("StaticLink") || m_statement.has("SetEnums"))
            scope().complete = true;
    }

    void describeScope()
    {
        Scope& described = scope();
        described.flags = m_statement.hexNumber().value_or(0);
        described.isEnumClass = m_statement.has("EnumClass");
        if (std::vector<std::string> strings = m_statement.strings(); !strings.empty())
            described.name = std::move(strings.front());
        if (described.symbol.kind == SymbolKind::Struct)
            findParent();
    }

    void findParent()
    {
        for (const Text word : m_statement.wordsStarting(kSymbolPrefix)) {
            const auto symbol = Symbol::parse(word);
            if (symbol && symbol->kind == scope().symbol.kind && *symbol != scope().symbol && scope().parent.empty())
                scope().parent = symbol->name;
        }
    }

    void addDefinition()
    {
        if (auto definition = readDefinition(m_statement)) {
            if (m_statement.has("UECodeGen_Private"))
                m_file.reversed = false;
            scope().definitions.push_back(std::move(*definition));
            return;
        }
        scope().lostDefinition = true;
        m_contents.diagnostics.emplace_back(
            Severity::Warning, m_statement.line,
            Message(Phrase("unreadable-generated-property", "%1 lacks a name, a type or flags, so it was left out."),
                    m_statement.wordBefore("=")));
    }

    void addMetadata(Text owner)
    {
        const std::vector<std::string> strings = m_statement.strings();
        std::vector<Entry>& entries = scope().metadata[owner];
        for (std::size_t i = 0; i + 1 < strings.size(); i += 2) {
            // Comment is ToolTip again, with its comment marks.
            if (strings[i] != "Comment")
                entries.push_back({m_contents.pool.keep(strings[i]), m_contents.pool.keep(strings[i + 1])});
        }
    }

    void addEnumerators()
    {
        for (const std::string& name : m_statement.strings())
            scope().enumerators.push_back(name.substr(name.rfind(':') + 1));
    }

    void addInterfaces()
    {
        for (const Text word : m_statement.wordsStarting(kSymbolPrefix)) {
            const auto symbol = Symbol::parse(word);
            if (symbol && symbol->kind == SymbolKind::Class && *symbol != scope().symbol)
                scope().interfaces.push_back(symbol->name);
        }
    }

    FileContents& m_contents;
    ScannedFile m_file;
    Statement m_statement;
    std::map<Symbol, std::size_t> m_places;
    std::optional<std::size_t> m_current;
    /// The class and name of the last accessor wrapper.
    std::pair<Text, Text> m_wrapper;
};

} // namespace

ScannedFile scan(Text text, FileContents& contents)
{
    return Scanner(contents).run(text);
}

} // namespace propscope::generated

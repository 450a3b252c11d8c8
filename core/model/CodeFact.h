#pragma once

#include "core/base/Pool.h"
#include "core/model/Diagnostic.h"

namespace propscope {

/// Is shown a fact's own fields, each with its name in a saved report, to write, read or copy them.
class FactFields {
public:
    virtual ~FactFields() = default;
    virtual void text(Text name, Text& value) = 0;
    virtual void truth(Text /*name*/, bool& /*value*/) {}
    virtual void number(Text /*name*/, std::uint32_t& /*value*/) {}

    /// An enumerator or bool that is saved as one of `words`. The first is the default, and is left out.
    template <typename Choice>
    void choice(Text name, Choice& value, std::initializer_list<Text> words)
    {
        value = static_cast<Choice>(wordIndex(name, static_cast<std::size_t>(value), words));
    }

private:
    virtual std::size_t wordIndex(Text /*name*/, std::size_t index, std::span<const Text> /*words*/) { return index; }
};

struct FactKind;

/// Something that rules and checks need from a .cpp file or an inline body. Each kind is a struct in `facts/` that
/// derives from this one, with its word in reports as `kId`, and a `fields(FactFields&)` that lists all it adds.
struct CodeFact {
    /// A kind sets this if its facts matter in an installed engine's headers too.
    static constexpr bool kCountsInEngine = false;

    const FactKind* kind = nullptr;
    /// The enclosing class and function, where there are any.
    Text scope;
    Text function;
    Line line;
    /// Its index among its file's facts.
    std::uint32_t position = 0;
    /// Inside `#if WITH_EDITOR` or `#if WITH_EDITORONLY_DATA`.
    bool editorOnly = false;

    /// Null if it is of another kind.
    template <typename Fact>
    const Fact* as() const;
};

/// Lets code that does not know a fact's type save and reopen it.
struct FactKind {
    Text id;
    bool countsInEngine = false;
    void (*write)(const CodeFact&, FactFields&) = nullptr;
    CodeFact& (*read)(FactFields&, Pool&) = nullptr;
};

template <typename Fact>
inline constexpr FactKind kFactKind{
    Fact::kId, Fact::kCountsInEngine,
    [](const CodeFact& fact, FactFields& writer) { Fact(static_cast<const Fact&>(fact)).fields(writer); },
    [](FactFields& reader, Pool& pool) -> CodeFact& {
        Fact& fact = pool.keepOne(Fact{});
        fact.fields(reader);
        return fact;
    }};

template <typename Fact>
const Fact* CodeFact::as() const
{
    return kind == &kFactKind<Fact> ? static_cast<const Fact*>(this) : nullptr;
}

} // namespace propscope

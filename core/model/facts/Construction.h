#pragma once

#include "core/model/SourceFile.h"

namespace propscope::fact {

/// A constructor with a body or `= default`. Its Assignment facts follow it directly.
struct Constructor : CodeFact {
    static constexpr Text kId = "constructor";
    bool needsNoArguments = false;

    void fields(FactFields& field) { field.choice("detail", needsNoArguments, {"", "default"}); }
};

/// A member is initialised or assigned in a constructor, or assigned in a start-up function such as BeginPlay.
struct Assignment : CodeFact {
    static constexpr Text kId = "assignment";
    /// Stands for code that may set any member: a memset, a delegating constructor, a call of a method.
    static constexpr Text kAnyMember = "*";
    Text member;
    /// Empty unless it is short.
    Text value;

    void fields(FactFields& field)
    {
        field.text("subject", member);
        field.text("detail", value);
    }
};

/// A TStructOpsTypeTraits member set to true, such as WithSerializer. `scope` is the struct.
struct StructTrait : CodeFact {
    static constexpr Text kId = "structTrait";
    static constexpr bool kCountsInEngine = true;
    Text name;

    void fields(FactFields& field) { field.text("subject", name); }
};

inline std::vector<Located<Assignment>> assignmentsIn(const Located<Constructor>& constructor)
{
    std::vector<Located<Assignment>> found;
    for (const CodeFact* next : std::span(constructor.file->contents->facts).subspan(constructor->position + 1)) {
        if (!next->as<Assignment>() || next->scope != constructor->scope || next->function != constructor->function)
            break;
        found.push_back({next->as<Assignment>(), constructor.file});
    }
    return found;
}

} // namespace propscope::fact

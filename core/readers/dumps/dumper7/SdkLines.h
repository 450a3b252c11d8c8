#pragma once

#include "core/model/Declarations.h"

#include <optional>

/// Dumper-7 writes each declaration on one line. These read one each, keeping its text in the pool.
namespace propscope::dumper7 {

/// `class alignas(0x10) ALamp final : public AActor`, or the same for a struct or an enum.
std::optional<TypeDecl> readTypeLine(Text line, Pool& pool);

/// What a line inside a type turns out to be.
struct MemberLine {
    /// No value for padding, for what Dumper-7 adds by itself and for lines that declare no member.
    std::optional<PropertyDecl> member;
    /// It has a member's offset, but not the rest.
    bool damaged = false;
};

/// `float Glow; // 0x0290(0x0004)(Edit, Interp)`.
MemberLine readMemberLine(Text line, Pool& pool);

struct FunctionLine {
    FunctionDecl function;
    /// The class, where the line is a definition outside it. A view of the line.
    Text owner;
};

/// `static void SetGlow(float Value) const;` or `void ALamp::SetGlow(float Value)`.
std::optional<FunctionLine> readFunctionLine(Text line, Pool& pool);

} // namespace propscope::dumper7

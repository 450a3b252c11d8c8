#pragma once

#include "core/model/CodeFact.h"

namespace propscope::fact {

/// A definition of AllowsDynamicBinding.
struct BindingOverride : CodeFact {
    static constexpr Text kId = "bindingOverride";
    static constexpr bool kCountsInEngine = true;
    enum class Result : std::uint8_t { Unread, True, False };
    Result result = Result::Unread;

    void fields(FactFields& field) { field.choice("detail", result, {"", "true", "false"}); }
};

/// A class named in a factory, in GetBlueprintTypesForClass or in another function that makes Blueprints.
struct ClassMention : CodeFact {
    static constexpr Text kId = "classMention";
    Text className;
    /// The variable that it is assigned to, or the function that it is passed to.
    Text receiver;

    void fields(FactFields& field)
    {
        field.text("subject", className);
        field.text("detail", receiver);
    }
};

/// A variable whose type's name holds "Compiler".
struct CompilerVariable : CodeFact {
    static constexpr Text kId = "compilerVariable";
    Text name;
    Text type;

    void fields(FactFields& field)
    {
        field.text("subject", name);
        field.text("detail", type);
    }
};

/// Something is added to GetCompilers().
struct CompilerRegistration : CodeFact {
    static constexpr Text kId = "compilerRegistration";
    /// The type that the function made for it, else the variable or "this".
    Text added;

    void fields(FactFields& field) { field.text("subject", added); }
};

/// A call of BindDynamicDelegates.
struct BindCall : CodeFact {
    static constexpr Text kId = "bindCall";
    Text lastArgument;

    void fields(FactFields& field) { field.text("subject", lastArgument); }
};

/// A call of UBlueprintGeneratedClass::UnbindDynamicDelegates or ...ForProperty.
struct UnbindCall : CodeFact {
    static constexpr Text kId = "unbindCall";
    Text called;

    void fields(FactFields& field) { field.text("subject", called); }
};

} // namespace propscope::fact

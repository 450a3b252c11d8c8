#pragma once

#include "core/model/CodeFact.h"

namespace propscope::fact {

/// A mention of FGameplayAbilityTargetingLocationInfo or one of its makers.
struct TargetingUse : CodeFact {
    static constexpr Text kId = "targetingUse";
    Text name;
    Text lineText;

    void fields(FactFields& field)
    {
        field.text("subject", name);
        field.text("detail", lineText);
    }
};

/// LiteralTransform is written on a variable that a MakeTargetLocationInfoFromOwner... call filled, and whose
/// LocationType is not then set to LiteralTransform.
struct DeadLiteralWrite : CodeFact {
    static constexpr Text kId = "deadLiteralWrite";
    Text variable;
    Text maker;

    void fields(FactFields& field)
    {
        field.text("subject", variable);
        field.text("detail", maker);
    }
};

} // namespace propscope::fact

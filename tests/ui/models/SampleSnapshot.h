#pragma once

#include "tests/support/TestProject.h"
#include "ui/widgets/Matches.h"

namespace propscope::test {

inline constexpr Text kSampleHeader = R"(
UENUM() enum class EFuel : uint8 { Oil };
USTRUCT() struct FFlicker { GENERATED_BODY()
    UPROPERTY(EditAnywhere, Interp) float Rate;
    UPROPERTY(Transient) float Phase;
};
UCLASS() class ULamp : public UVisual { GENERATED_BODY()
public:
    UPROPERTY(EditAnywhere, Interp) float Glow;
    UPROPERTY(EditAnywhere) FFlicker Flicker;
    int32 cache;
};
UCLASS() class UBeacon : public ULamp { GENERATED_BODY()
public:
    UPROPERTY(Transient) int32 Sweep;
};
)";

inline ui::MatchesPtr sampleMatches(const ProjectPtr& project, Text query = {}, bool showsPlainMembers = true)
{
    return std::make_shared<const ui::Matches>(std::make_shared<const Snapshot>(project),
                                               ui::RowFilter{Query::parse(query).value(), showsPlainMembers});
}

} // namespace propscope::test

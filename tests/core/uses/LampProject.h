#pragma once

#include "tests/support/TestProject.h"
#include "tests/support/packages/ContentPackages.h"

namespace propscope::test {

/// A class, its C++ subclass and two Blueprints, with a value from every source.
inline std::vector<LiteralFile> lampProject()
{
    const std::string header = R"(
UENUM() enum class EFuel : uint8 { Oil, Gas };
USTRUCT() struct FFlicker { GENERATED_BODY() UPROPERTY() float Rate = 6.0f; UPROPERTY() float Depth = .5f; };
UCLASS(Config=Game) class ALamp : public AActor { GENERATED_BODY() public:
    ALamp();
    UPROPERTY(Config) float Glow = 0.80f;
    UPROPERTY() int32 Count;
    UPROPERTY() bool bLit{true};
    UPROPERTY() EFuel Fuel = EFuel::Oil;
    UPROPERTY() FFlicker Flicker;
    UPROPERTY() float Reach;
    UPROPERTY() FString Label = TEXT("Quay");
    UFUNCTION() void Light();
};
UCLASS() class ATorch : public ALamp { GENERATED_BODY() ATorch(); };
UCLASS() class AFlare : public ALamp { GENERATED_BODY() AFlare(); };
UCLASS() class UWick : public UActorComponent { GENERATED_BODY() UPROPERTY() int32 Length = 1; };
)";
    const std::string code = "ALamp::ALamp() { Glow = 1.f; if (IsBig()) Reach = 9; else Reach = 3; }\n"
                             "ATorch::ATorch() : Count(2) {}\n"
                             "void ALamp::BeginPlay() { Count = 7; }\n";
    const BlueprintSpec lamp{.name = "BP_Lamp",
                             .parent = "/Script/G.Lamp",
                             .variables = {{.name = "Heat", .defaultValue = 4.0F}, {.name = "Soot"}},
                             .components = {{"Wick", "/Script/G.Wick", {intValue("Length", 2)}}},
                             .defaults = {floatValue("Glow", 3.5F), intValue("OldCount", 5),
                                          enumValue("Fuel", "EFuel", "EFuel::Coal"),
                                          structValue("Flicker", "Flicker", {floatValue("Rate", 2)})}};
    const BlueprintSpec street{.name = "BP_Street",
                               .parent = "/Game/BP_Lamp.BP_Lamp_C",
                               .defaults = {floatValue("Glow", 9), floatValue("Heat", 8, guidOf("Heat"))},
                               .overrides = {{"Wick", "/Script/G.Wick", {intValue("Length", 3)}}}};
    return {{"Source/G/Lamp.h", header},
            {"Source/G/Lamp.cpp", code},
            {"Config/DefaultGame.ini", "[/Script/G.Lamp]\nGlow=2\n[CoreRedirects]\n"
                                       "+PropertyRedirects=(OldName=Lamp.OldCount,NewName=Count)\n"
                                       "+EnumRedirects=(OldName=EFuel,ValueChanges=((Coal,Gas)))"},
            {"Content/BP_Lamp.uasset", packageOf(lamp).toStdString()},
            {"Content/BP_Street.uasset", packageOf(street).toStdString()}};
}

} // namespace propscope::test

#pragma once

#include "core/readers/header/HeaderReader.h"

namespace propscope {

/// The types that the seeds name, so that what a fuzzer reads has something to be linked with.
inline const SourceFile& fixedHeader()
{
    constexpr Text text = R"(
UENUM() enum class EFuel : uint8 { Oil, Gas };
USTRUCT() struct FFlicker { GENERATED_BODY() UPROPERTY(EditAnywhere) float Rate = 6; UPROPERTY() FVector At; };
UCLASS() class UWick : public UActorComponent { GENERATED_BODY() UPROPERTY(Interp) int32 Length = 1; };
UCLASS(Config=Engine) class ALamp : public AActor { GENERATED_BODY() public:
    UPROPERTY(Config, Interp) float Glow = 0.8f;
    UPROPERTY(Config) int32 Count[2];
    UPROPERTY(GlobalConfig) EFuel Fuel = EFuel::Oil;
    UPROPERTY(Config, Interp) FFlicker Flicker;
    UPROPERTY(Config) TArray<FFlicker> Flickers;
    UPROPERTY(Config) TMap<FName, FFlicker> Moods;
    UPROPERTY() UWick* Wick;
    UFUNCTION() void Light();
};
UCLASS(PerObjectConfig) class ATorch : public ALamp { GENERATED_BODY() UPROPERTY(Config) FString Label; };
)";
    static const SourceFile file{.path = "Source/G/Lamp.h",
                                 .module = "G",
                                 .contents = std::make_shared<FileContents>(readHeader(text, {"Source/G/Lamp.h"}))};
    return file;
}

} // namespace propscope

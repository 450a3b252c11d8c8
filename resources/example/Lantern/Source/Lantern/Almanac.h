#pragma once

#include "CoreMinimal.h"
#include "Kismet/BlueprintFunctionLibrary.h"
#include "Misc/QualifiedFrameTime.h"
#include "TideTables.h"
#include "Almanac.generated.h"

// The real structs are in TideTables.h, which the harbour's tools share and which must stay free of reflection.
#if !CPP
USTRUCT(NoExport, BlueprintType)
struct FTideMark
{
	UPROPERTY(EditAnywhere, Category = "Tide")
	float Hour;

	UPROPERTY(EditAnywhere, Category = "Tide")
	float Height;
};

USTRUCT(NoExport, BlueprintType)
struct FTide
{
	UPROPERTY(EditAnywhere, Category = "Tide")
	FTideMark High;

	UPROPERTY(EditAnywhere, Category = "Tide")
	FTideMark Low;

	UPROPERTY(EditAnywhere, Category = "Tide")
	FVector Current;
};
#endif

/** Tells the tides. */
UCLASS()
class LANTERN_API UAlmanac : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	UFUNCTION(BlueprintPure, Category = "Almanac")
	static FTide TideAt(FQualifiedFrameTime Time)
	{
		return TideAfter(Time.AsSeconds());
	}
};

#pragma once

USTRUCT(BlueprintType)
struct FWick
{
	GENERATED_BODY()
#if WITH_EDITORONLY_DATA
	UPROPERTY(BlueprintReadOnly)
	FString Note;
	UPROPERTY(EditAnywhere)
	FString NearMiss;
#endif
};

UCLASS()
class ALamp : public AActor
{
	GENERATED_BODY()
public:
#if WITH_EDITORONLY_DATA
	UPROPERTY(BlueprintReadOnly)
	FString NearMiss;
#endif
};

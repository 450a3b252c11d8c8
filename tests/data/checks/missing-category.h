#pragma once

UCLASS()
class ALamp : public AActor
{
	GENERATED_BODY()
public:
	UPROPERTY(EditAnywhere)
	float Glow;

	// Near misses.
	UPROPERTY(EditAnywhere, Category = "Lamp")
	float Heat;
	UPROPERTY(BlueprintReadOnly, meta = (Category = "Lamp"))
	float Oil;
	UPROPERTY()
	float Soot;

	UFUNCTION(BlueprintPure, meta = (CompactNodeTitle = "Lit"))
	bool IsLit() const;

	// Near misses.
	UFUNCTION(BlueprintCallable, Category = "Lamp")
	void Light();
	UFUNCTION(BlueprintCallable, meta = (BlueprintInternalUseOnly = "true"))
	void Prime();
	UFUNCTION(BlueprintCallable, meta = (DeprecatedFunction))
	void Kindle();
	UFUNCTION(BlueprintImplementableEvent)
	void OnLit();
};

USTRUCT(BlueprintType)
struct FWick
{
	GENERATED_BODY()
	UPROPERTY(meta = (Input))
	float NearMiss = 0;
};

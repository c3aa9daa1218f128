#!/bin/sh
# Usage: test-model.sh CACHE COMMAND...
# Runs a command against a real model, in an Ollama of its own. The first run downloads 3.4 GB.
set -eu
cache=$1
shift
command -v ollama >/dev/null || { echo "This needs Ollama: see https://ollama.com/download" >&2; exit 1; }

export OLLAMA_HOST=127.0.0.1:11534 OLLAMA_MODELS="$cache/ollama" OLLAMA_NO_CLOUD=1
model=smollm2-1.7b
mkdir -p "$OLLAMA_MODELS"
ollama serve >"$cache/ollama.log" 2>&1 &
server=$!
trap 'kill $server' EXIT
trap 'exit 130' INT TERM
until ollama list >/dev/null 2>&1; do
    kill -0 $server
    sleep 1
done

if ! ollama show $model >/dev/null 2>&1; then
    weights=$cache/$model
    mkdir -p "$weights"
    for file in config.json tokenizer.json tokenizer_config.json model.safetensors; do
        [ -f "$weights/$file" ] && continue
        curl --fail --location --progress-bar --output "$weights/part" \
            "${HF_ENDPOINT:-https://huggingface.co}/HuggingFaceTB/SmolLM2-1.7B-Instruct/resolve/main/$file"
        mv "$weights/part" "$weights/$file"
    done
    cat >"$weights/Modelfile" <<'MODELFILE'
FROM .
TEMPLATE """{{ range .Messages }}<|im_start|>{{ .Role }}
{{ .Content }}<|im_end|>
{{ end }}<|im_start|>assistant
"""
PARAMETER stop <|im_end|>
MODELFILE
    ollama create $model --quantize q4_K_M --file "$weights/Modelfile"
    rm -r "$weights"
fi

ERRATA_LLM_URL="http://$OLLAMA_HOST/v1" ERRATA_LLM_MODEL=$model ERRATA_LLM_ORDER=custom ERRATA_LLM_TIMEOUT=600 "$@"

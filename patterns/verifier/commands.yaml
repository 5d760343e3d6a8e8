# How a call is judged by its arguments. All of it is the language of programs, so no language has its own.
format: 1

# A tool is a shell if it has one of these arguments, and one of these words in its name or its description.
shell_arguments: [command, cmd, commands, script, command_line, commandline, sql, query, statement]
shell_words: [bash, sh, zsh, shell, terminal, powershell, pwsh, cmd, exec, execute, run, command, cli, console, sql]

# The value of one of these says what a tool of many uses does this time.
action_arguments: [action, command, operation, op, method, service, subcommand, intent]

# These only run the command that follows them.
wrappers: [sudo, doas, env, time, timeout, nohup, nice, xargs, command, exec, npx, bunx, uvx, do, then, else, if, while,
           "!", bash, sh, zsh, uv run, poetry run, bundle exec, pipenv run]

# Options that take a value, which is then no subcommand.
options_with_value: [-C, -c, -R, -n, --repo, --git-dir, --context, --namespace, --prefix, --profile]

# The longest entry that fits decides: a program, then words or options that follow it in any place. Where a program has
# subcommands and none is listed, they are read as words ("issue create"). Any other program is `run`.
commands:
  read: [ls, dir, cat, bat, head, tail, less, more, grep, egrep, rg, ag, find, fd, tree, pwd, cd, pushd, popd, echo,
         printf, wc, sort, uniq, cut, tr, awk, sed, jq, yq, diff, cmp, comm, stat, file, du, df, which, whereis, type,
         whoami, id, hostname, uname, date, ps, top, lsof, printenv, export, set, source, test, "[", "[[", "true",
         "false", sleep, basename, dirname, realpath, readlink, nl, xxd, od, man, history, ping, dig, curl, for, done, fi,
         uuidgen, column, get-content, get-childitem, get-item, get-process, select-string, select, show, describe,
         explain, git status, git diff, git log, git show, git blame, git branch, git remote, git rev-parse,
         git rev-list, git ls-files, git ls-tree, git ls-remote, git cat-file, git grep, git describe, git reflog,
         git merge-base, git shortlog, git fetch, git config, git stash list, git stash show, git worktree list,
         git check-ignore, git for-each-ref, git show-ref, gh api, gh pr checks, gh pr diff, gh run view, gh run list,
         gh run watch, docker ps, docker images, docker logs, kubectl logs, pip freeze, npm ls]
  edit: [sed -i, perl -i, perl -pi, tee, patch, git apply, set-content, add-content, out-file]
  do: [python -c, python3 -c, python -, python3 -, node -e, ruby -e, osascript]
  create: [mkdir, touch, ln, mktemp, new-item, create, git init, git tag, git checkout -b, git switch -c,
           git worktree add, tar, zip, unzip]
  add: [git add, insert, git remote add]
  update: [chmod, chown, update, alter, git checkout, git switch, defaults write, curl PUT, curl PATCH, gh api PATCH,
           gh api PUT, kubectl apply]
  delete: [rm, rmdir, unlink, del, remove-item, delete, drop, truncate, find -delete, git rm, git clean, git branch -d,
           git branch -D, git push --delete, git worktree remove, git stash drop, curl DELETE, gh api DELETE]
  save: [git stash]
  send: [mail, sendmail, mutt, curl POST, curl -d, curl --data, curl -F, gh api POST, gh api -f, gh api -F, gh pr comment,
         gh issue comment, gh pr review]
  copy: [cp, scp, rsync, copy-item, pbcopy]
  move: [mv, move-item, git mv, git branch -m]
  download: [wget, curl -o, curl -O, git clone]
  restore: [git reset, git restore, git revert, git stash pop, git checkout --]
  open: [open, xdg-open]
  stop: [kill, pkill, killall, stop-process, shutdown, poweroff, docker compose down]
  start: [docker compose up, docker run]
  sleep: [pmset sleepnow, systemctl suspend, systemctl hibernate]
  restart: [reboot, shutdown -r]
  install: [npm i, npm ci, yarn add, pnpm add, uv add, uv sync, cargo add, go get]
  test: [pytest, jest, vitest, tox, rspec, phpunit, ctest]
  build: [gcc, clang, tsc, javac, swiftc, cmake, xcodebuild]
  commit: [git commit, git cherry-pick, git revert, git am, hg commit, svn commit]
  push: [git push]
  merge: [git merge, git rebase, git pull]
  deploy: [terraform apply, kubectl apply, helm upgrade, helm install]

with_subcommands: [git, gh, glab, npm, pnpm, yarn, bun, pip, pip3, uv, poetry, cargo, go, swift, dotnet, mvn, gradle,
                   make, just, mise, task, docker, podman, kubectl, helm, terraform, aws, gcloud, az, brew, apt, apt-get,
                   dnf, systemctl, launchctl, conda, gem, flutter, vercel, fly, heroku]

# What a program acts on.
things:
  repository: [git, gh, glab, hg, svn]
  file: [mkdir, touch, ln, rm, rmdir, unlink, cp, mv, scp, rsync, chmod, chown, tee, sed, patch, tar, zip, unzip]
